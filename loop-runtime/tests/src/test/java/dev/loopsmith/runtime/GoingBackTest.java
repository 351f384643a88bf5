package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.frame.Play;
import dev.loopsmith.runtime.generated.Inside;
import dev.loopsmith.runtime.journal.Journal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The played state goes back in place, and the pacing never does. */
class GoingBackTest {
  private static final long FRAME = 23 * MILLI;

  private static Loop start(Saga saga, long seed) {
    Loop loop = saga.build(builder -> builder.seed(seed).maxLagMillis(Long.MAX_VALUE));
    loop.advance(0);
    return loop;
  }

  private static void playFrames(Loop loop, int frames) {
    for (int frame = 0; frame < frames; frame++) {
      loop.sendAt(loop.time().tick() + frame % 3, new Saga.Word(frame));
      if (frame == 4) {
        loop.setUpdatesPerSecond(45);
      }
      loop.advance(FRAME);
    }
  }

  @ParameterizedTest
  @EnumSource
  void ticksRunAgainInOneFrameWithTheSameCallsAndAtNoCost(Timing timing) {
    for (long seed = 0; seed < 50; seed++) {
      Saga saga = Saga.under(timing);
      saga.throwsInSteps = false;
      saga.ticks = Integer.MAX_VALUE;
      Loop loop = start(saga, seed);
      Play play = Inside.of(loop);
      playFrames(loop, 5);
      List<Runnable> marks = new ArrayList<>();
      play.stepper()
          .runBetweenInstants(() -> marks.addAll(List.of(play.journal().mark(), saga.save())));
      playFrames(loop, 30);
      loop.pause();
      loop.advance(0);
      List<String> history = List.copyOf(saga.history);
      List<Object> totals = totalsOf(loop);

      for (int time = 0; time < 2; time++) {
        List<Long> ticksSeen = new ArrayList<>();
        saga.inAnyHook =
            running -> {
              ticksSeen.add(running.time().tick());
              assertThat(running.metrics().updates()).isEqualTo(totals.get(0));
            };
        play.stepper().runBetweenInstants(() -> marks.forEach(Runnable::run));
        loop.advance(0);
        assertThat(Collections.min(ticksSeen)).isLessThan(loop.time().tick());
        assertThat(saga.history).isEqualTo(history);
        assertThat(totalsOf(loop)).isEqualTo(totals);
      }

      Saga straight = Saga.under(timing);
      straight.throwsInSteps = false;
      straight.ticks = Integer.MAX_VALUE;
      Loop twin = start(straight, seed);
      playFrames(twin, 5);
      playFrames(twin, 30);
      twin.pause();
      twin.advance(0);
      saga.inAnyHook = running -> {};
      for (Loop each : List.of(loop, twin)) {
        each.resume();
        playFrames(each, 20);
      }
      assertThat(saga.history).isEqualTo(straight.history);
      assertThat(totalsOf(loop)).isEqualTo(totalsOf(twin));
    }
  }

  private static List<Object> totalsOf(Loop loop) {
    LoopMetrics metrics = loop.metrics();
    assertThat(metrics.droppedTime()).isZero();
    return List.of(metrics.updates(), metrics.gameTime(), loop.time().tick(), loop.time().alpha());
  }

  @ParameterizedTest
  @EnumSource
  void aFrameThatGoesBackStillPlaysItsOwnTime(Timing timing) {
    Game game = new Game();
    Loop loop = game.builder(timing, 50).maxLagMillis(0).build();
    Play play = Inside.of(loop);
    List<Runnable> marks = new ArrayList<>();
    play.stepper().runBetweenInstants(() -> marks.add(play.journal().mark()));
    for (int frame = 0; frame < 100; frame++) {
      loop.advance(20 * MILLI);
    }
    play.stepper().runBetweenInstants(marks.get(0));
    List<Long> behind = new ArrayList<>();
    game.update = running -> behind.add(running.time().ticksBehind());
    loop.advance(20 * MILLI);
    assertThat(behind).hasSize(101).startsWith(100L, 99L).endsWith(1L, 0L);
    assertThat(game.frames).isEqualTo(101);
    assertThat(loop.metrics().updates()).isEqualTo(101);
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofMillis(2020));
    assertThat(loop.metrics().droppedTime()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void aTickThatWaitsIsLateAndIsHeldToTheLagLimit(Timing timing) {
    Game game = new Game();
    Loop loop = game.builder(timing, 50).maxLagMillis(100).build();
    Journal journal = Inside.of(loop).journal();
    journal.waitAt(10);
    for (int frame = 0; frame < 500; frame++) {
      loop.advance(20 * MILLI);
    }
    assertThat(List.of(game.updates, game.frames)).containsExactly(10L, 500L);
    journal.waitAt(Long.MAX_VALUE);
    for (int frame = 0; frame < 10; frame++) {
      loop.advance(20 * MILLI);
    }
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofMillis(200 + 100 + 200));
    assertThat(loop.metrics().droppedTime()).isEqualTo(Duration.ofMillis(9700));
  }

  @Test
  void inputsThatWereSentSinceTakeUpNoRoom() {
    TwoRates game = TwoRates.under(Timing.FIXED);
    game.onTick = loop -> IntStream.range(0, 10_000).forEach(i -> loop.sendAt(99, "later"));
    Loop loop = game.builder().updatesPerSecond(50).build();
    Play play = Inside.of(loop);
    List<Runnable> marks = new ArrayList<>();
    play.stepper().runBetweenInstants(() -> marks.add(play.journal().mark()));
    loop.advance(20 * MILLI);
    play.stepper().runBetweenInstants(marks.get(0));
    loop.advance(0);
    assertThat(game.ticks).isEqualTo(2);
  }
}
