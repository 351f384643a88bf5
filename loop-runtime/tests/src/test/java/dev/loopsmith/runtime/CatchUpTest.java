package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.TICK;
import static dev.loopsmith.runtime.Bout.play;
import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Ticks that a protocol has run at once, from one or two to a whole match. */
class CatchUpTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  private final Bout game = new Bout();

  private static Loop standing(LoopBuilder<BoutLoop> builder) {
    Loop loop = builder.build();
    loop.setSpeed(0);
    loop.rollback().confirm(Long.MAX_VALUE);
    return loop;
  }

  private static List<Long> range(long from, long to) {
    return LongStream.range(from, to).boxed().toList();
  }

  @Test
  void aTickOrTwoInEachFrameAreOrdinaryFirstRuns() {
    List<String> played = new ArrayList<>();
    game.beforeFrame = loop -> loop.rollback().catchUp(loop.time().tick() + 2);
    game.inUpdate =
        loop ->
            loop.time().once("step", () -> played.add(game.ticks + " " + loop.time().isRerun()));
    Loop loop = standing(game.builder(0));
    play(loop, 2);
    assertThat(played).containsExactly("1 false", "2 false", "3 false", "4 false");
    assertThat(loop.metrics().updates()).isEqualTo(4);
    assertThat(loop.rollback().checksum(0)).isNotEqualTo(loop.rollback().checksum(1));
  }

  @Test
  void itCostsNoGameTimeAndPacingGoesOnAsBefore() {
    Loop loop = game.builder(8).build();
    loop.rollback().confirm(1000);
    loop.advance(TICK / 4);
    loop.rollback().catchUp(100);
    loop.advance(0);
    assertThat(game.ticks).isEqualTo(100);
    assertThat(loop.time().alpha()).isBetween(0.249, 0.251);
    play(loop, 10);
    assertThat(game.ticks).isEqualTo(110);
  }

  @Test
  void itKeepsToTheWindowLastsOneFrameAndDoesNothingInAPause() {
    Loop loop = game.builder(8).build();
    assertThat(loop.rollback().window()).isEqualTo(8);
    loop.rollback().confirm(9);
    loop.rollback().catchUp(1000);
    loop.advance(0);
    assertThat(game.ticks).isEqualTo(18);
    loop.rollback().submit(0, 10, "late");
    loop.rollback().confirm(500);
    loop.advance(0);
    assertThat(game.heard).containsExactly("10 late");
    loop.pause();
    loop.rollback().catchUp(1000);
    loop.advance(0);
    loop.resume();
    loop.advance(0);
    assertThat(game.ticks).isEqualTo(18);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aFrameIsBoundedByTimeOrElseByTicksAndItsLastTickIsHashed(int millisOfATick) {
    game.inUpdate = loop -> game.clock.advance(millisOfATick * MILLI);
    Loop loop = standing(game.builder(8));
    loop.rollback().catchUp(Long.MAX_VALUE);
    loop.advance(0);
    assertThat(game.ticks).isEqualTo(millisOfATick == 0 ? 2000 : 50);
    assertThat(loop.rollback().snapshot(game.ticks - 1).tick()).isEqualTo(game.ticks);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aStopFromATickEndsItThere(boolean whenFinal) {
    game.inUpdate =
        loop -> {
          if (game.ticks == 30 && whenFinal) {
            loop.time().whenFinal(loop::stop);
          } else if (game.ticks == 30) {
            loop.stop();
          }
        };
    Loop loop = standing(game.builder(8));
    loop.rollback().catchUp(1000);
    loop.advance(0);
    assertThat(game.ticksAtStop).isEqualTo(30);

    Loop onTime = new Bout().builder(0).build();
    onTime.rollback().confirm(29);
    play(onTime, 30);
    assertThat(loop.rollback().checksum(29)).isEqualTo(onTime.rollback().checksum(29));
  }

  @Test
  void onlyTheLastHalfSecondIsHeardButEveryFinalEffectRuns() {
    List<Long> once = new ArrayList<>();
    List<Long> finals = new ArrayList<>();
    List<Long> forgotten = new ArrayList<>();
    game.inUpdate =
        loop -> {
          LoopTime time = loop.time();
          long tick = time.tick();
          time.once("step", () -> once.add(tick));
          time.whenFinal(() -> finals.add(tick));
          time.whenForgotten(() -> forgotten.add(tick));
        };
    Loop loop = standing(game.builder(8));
    loop.rollback().catchUp(400);
    loop.advance(0);
    assertThat(once).isEqualTo(range(375, 400));
    assertThat(finals).isEqualTo(range(0, 400)).isEqualTo(forgotten);
  }

  @Test
  void joiningFiveMinutesInReadsOnlyEachFramesLastStateAndTheLast240() {
    int end = 5 * 60 * 50;
    // To read a state with a thread in it would stop the loop.
    Thread unreadable = new Thread(() -> {});
    game.inUpdate =
        loop -> game.held = game.ticks % 2000 == 0 || game.ticks > end - 240 ? null : unreadable;
    Loop loop = standing(game.builder(8));
    game.beforeFrame = same -> loop.rollback().catchUp(end);
    play(loop, 8);
    assertThat(loop.rollback().finalTick()).isEqualTo(end - 1);
  }

  @Test
  void ticksThatWerePassedOverSayWhyAndTheRecordingReplays(@TempDir Path folder) {
    Path file = folder.resolve("joined.replay");
    int end = 2500;
    Loop loop = game.builder(8).record(file).build();
    loop.rollback().submit(1, 700, "long ago");
    loop.rollback().confirm(end);
    while (game.ticks < end) {
      loop.rollback().catchUp(end);
      loop.advance(0);
    }
    loop.stop();
    loop.advance(0);
    for (long tick : new long[] {5, end - 241}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> loop.rollback().checksum(tick))
          .withMessageContaining("catchUp() passed over");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> loop.rollback().snapshot(tick))
          .withMessageContaining("catchUp() passed over");
    }
    assertThat(loop.rollback().snapshot(end - 240).tick()).isEqualTo(end - 239);

    Bout replayed = new Bout();
    Loop replay = replayed.builder(0).replay(file).build();
    replay.run();
    assertThat(replayed.heard).containsExactly("700 long ago");
    assertThat(replay.rollback().checksum(end - 1)).isEqualTo(loop.rollback().checksum(end - 1));
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aFinalEffectThatThrowsLeavesItsTickHashed() {
    game.inUpdate =
        loop -> {
          if (game.ticks == 30) {
            loop.time()
                .whenFinal(
                    () -> {
                      throw new ArithmeticException();
                    });
          }
        };
    Loop loop = standing(game.builder(8));
    loop.rollback().catchUp(1000);
    assertThatThrownBy(() -> loop.advance(0)).isInstanceOf(ArithmeticException.class);

    Loop onTime = new Bout().builder(0).build();
    onTime.rollback().confirm(29);
    play(onTime, 30);
    assertThat(loop.rollback().finalTick()).isEqualTo(29);
    assertThat(loop.rollback().checksum(29)).isEqualTo(onTime.rollback().checksum(29));
  }
}
