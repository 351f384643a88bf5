package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What comes in the last moments before a deadline, when the frame's bookkeeping is done. */
class LastMomentsTest {
  private static final long TICK = MILLI / 4;

  private final Game game = new Game();
  private final List<String> calls = new ArrayList<>();
  private final List<Double> alphas = new ArrayList<>();
  private Loop loop;

  private LoopMetrics play(Timing timing, Map<Long, Consumer<Loop>> events) {
    game.beforeFrame = unused -> assertThat(game.clock.nanoTime() % (10 * MILLI)).isZero();
    game.render =
        unused -> {
          calls.add(game.clock.nanoTime() / MILLI + ":" + game.updatesInFrame);
          alphas.add(game.alpha);
        };
    game.stopAfter(0.05);
    loop =
        game.builder(timing, 100)
            .waitStrategy(
                nanos -> {
                  game.clock.advance(TICK);
                  events.getOrDefault(game.clock.nanoTime(), unused -> {}).accept(loop);
                })
            .build();
    loop.run();
    return loop.metrics();
  }

  @Test
  void noHookRunsEarlyAndALateTaskStillComesFirst() {
    play(
        Timing.FIXED,
        Map.of(
            20 * MILLI - TICK,
            running -> running.execute(() -> calls.add("task after " + game.updates))));
    assertThat(calls)
        .containsExactly("0:0", "10:1", "task after 1", "20:1", "30:1", "40:1", "50:1");
  }

  @ParameterizedTest
  @EnumSource
  void aLatePauseHoldsTheStepAndIsAccountedForExactly(Timing timing) {
    LoopMetrics metrics =
        play(timing, Map.of(20 * MILLI - TICK, Loop::pause, 40 * MILLI - TICK, Loop::resume));
    assertThat(calls).contains("20:0", "30:0");
    assertThat(alphas.get(3)).isEqualTo(alphas.get(2));
    assertThat(metrics.pausedTime()).isEqualTo(Duration.ofMillis(20));
    assertThat(metrics.gameTime()).isEqualTo(Duration.ofMillis(30));
    assertThat(metrics.updates()).isEqualTo(game.updates);
    assertThat(metrics.droppedTime()).isZero();
  }

  @Test
  void alphaStandsStillAfterAPauseJustBeforeADeadline() {
    play(Timing.FIXED, Map.of(20 * MILLI - 3 * TICK, Loop::pause));
    assertThat(alphas.subList(2, 6))
        .hasSize(4)
        .allSatisfy(alpha -> assertThat(alpha).isCloseTo(0.925, within(1e-9)));
  }

  @Test
  void aLateTaskThatFailsEndsTheFrame() {
    Runnable failing =
        () -> {
          throw new IllegalStateException("boom");
        };
    assertThatThrownBy(
            () ->
                play(Timing.FIXED, Map.of(20 * MILLI - TICK, running -> running.execute(failing))))
        .hasMessage("boom")
        .hasNoSuppressedExceptions();
    assertThat(calls).containsExactly("0:0", "10:1");
    assertThat(loop.metrics().updates()).isEqualTo(1);
  }

  @Test
  void aStallInTheLastMomentsIsMeasuredAndCaughtUp() {
    LoopMetrics metrics =
        game.play(
            game.fixed(100)
                .waitStrategy(
                    nanos ->
                        game.clock.advance(
                            game.clock.nanoTime() == 20 * MILLI - TICK
                                ? TICK + SECOND / 10
                                : TICK)),
            1);
    assertThat(metrics.wakeError().max()).isEqualTo(Duration.ofMillis(100));
    assertThat(metrics.frameTime().max()).isEqualTo(Duration.ofMillis(110));
    assertThat(metrics.gameTime()).isEqualTo(metrics.realTime());
    assertThat(metrics.skippedFrames()).isEqualTo(10);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2 * TICK, 3 * TICK})
  void aClockThatStandsStillBeforeADeadlineDoesNotHangClose(long shortNanos)
      throws InterruptedException {
    CountDownLatch waiting = new CountDownLatch(10);
    game.render = game.work(10 * MILLI - shortNanos);
    Loop still =
        game.fixed(100)
            .clock(() -> game.clock.nanoTime())
            .waitStrategy(nanos -> waiting.countDown())
            .build();
    still.start();
    waiting.await();
    still.close();
    assertThat(List.of(game.stops, (int) game.frames)).containsOnly(1);
  }
}
