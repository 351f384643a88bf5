package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.TICK;
import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games in which nearly every frame rolls back, so that most states need not be saved. */
class SparseSavingTest {
  private final Bout game = new Bout();
  private final Loop loop = game.builder(16).build();
  private final LoopRollback rollback = loop.rollback();

  /** Plays a frame in which an input comes this many ticks late, or none for 0. */
  private void playFrame(int late, int unconfirmed) {
    long tick = loop.time().tick();
    if (late > 0) {
      rollback.submit(1, tick - late, "late");
    }
    rollback.confirm(tick - unconfirmed);
    loop.advance(TICK);
  }

  @ParameterizedTest
  @CsvSource({"8, 8, 0", "2, 12, 0", "8, 8, 2"})
  void aFrameReadsOneStateAndRunsNoTickMoreThanItMust(int late, int unconfirmed, int idleFrames) {
    // To read a state with a thread in it would stop the loop.
    Thread unreadable = new Thread(() -> {});
    long[] readableTick = {Long.MAX_VALUE};
    game.inUpdate = same -> game.held = loop.time().tick() > readableTick[0] ? unreadable : null;
    play(loop, 12);
    for (int frame = 0; frame < 100; frame++) {
      readableTick[0] = frame < 20 ? Long.MAX_VALUE : loop.time().tick() - late;
      playFrame(late, unconfirmed);
      for (int idle = 0; idle < idleFrames; idle++) {
        loop.advance(0);
      }
    }
    assertThat(rollback.finalTick()).isEqualTo(111 - unconfirmed);
    assertThat(rollback.rollbacks()).isEqualTo(100);
    assertThat(rollback.rerunTicks()).isEqualTo(100L * late);
  }

  @Test
  void rollbacksInTwoOfThreeFramesAreNeverAddedTo() {
    play(loop, 8);
    for (int frame = 0; frame < 300; frame++) {
      playFrame(frame % 3 == 0 ? 0 : 8, 8);
    }
    assertThat(List.of(rollback.rollbacks(), rollback.rerunTicks())).containsExactly(200L, 1600L);
  }

  @Test
  void spellsThatEndJustAsSavingTurnsSparseAreSoonIgnored() {
    play(loop, 8);
    for (int frame = 0; frame < 100 * 30; frame++) {
      playFrame(frame % 30 < 14 ? 8 : 0, 8);
    }
    assertThat(rollback.rollbacks()).isBetween(1401L, 1410L);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void everyFinalTickIsAsOnTimeWhenGuessesFailAndPredictionsThrow(int seed) throws IOException {
    Random random = new Random(seed);
    List<Long> once = new ArrayList<>();
    List<Long> finals = new ArrayList<>();
    List<Long> forgotten = new ArrayList<>();
    game.inUpdate =
        same -> {
          long tick = loop.time().tick();
          if (seed % 2 == 1 && tick % 50 == 40 && !game.heard.contains(tick + " late")) {
            throw new IllegalStateException("a prediction");
          }
          loop.time().once("step", () -> once.add(tick));
          loop.time().whenFinal(() -> finals.add(tick));
          loop.time().whenForgotten(() -> forgotten.add(tick));
        };
    Bout plain = new Bout();
    Loop onTime = plain.builder(0).build();
    play(loop, 8);
    for (long tick = 0; tick < 200; tick++) {
      boolean hasInput = tick % 50 == 40 || random.nextInt(12) > 0;
      if (hasInput) {
        onTime.rollback().submit(1, tick, "late");
      }
      playFrame(hasInput ? 8 : 0, 8);
      assertThat(rollback.finalTick()).isEqualTo(tick);
    }
    rollback.confirm(203);
    loop.close();
    onTime.rollback().confirm(203);
    play(onTime, 204);

    assertThat(game.heard).isEqualTo(plain.heard);
    assertThat(game.ticksAtStop).isEqualTo(204);
    assertThat(finals).isEqualTo(LongStream.range(0, 204).boxed().toList()).isEqualTo(forgotten);
    assertThat(once).doesNotHaveDuplicates().containsAll(finals);
    for (long tick = 0; tick < 204; tick++) {
      assertThat(rollback.checksum(tick)).isEqualTo(onTime.rollback().checksum(tick));
    }
    assertThat(textAfter(150, loop)).isEqualTo(textAfter(150, onTime));
  }

  private static String textAfter(long tick, Loop loop) throws IOException {
    StringBuilder text = new StringBuilder();
    loop.rollback().snapshot(tick).writeTo(text);
    return text.toString();
  }
}
