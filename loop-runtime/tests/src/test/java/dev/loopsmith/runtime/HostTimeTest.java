package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A host's time across pauses, start-up and bad timestamps. */
class HostTimeTest {
  private static final long FRAME = 20 * MILLI;

  private final Game game = new Game();
  private final Loop loop = game.fixed(50).build();

  private void frameAfter(long nanos) {
    game.clock.advance(nanos);
    loop.advanceTo(game.clock.nanoTime() - 77 * SECOND);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aPauseWithNoFramesIsNotReplayed(boolean byInactivity) {
    frameAfter(0);
    (byInactivity ? (Runnable) () -> loop.setActive(false) : (Runnable) loop::pause).run();
    game.clock.advance(60 * SECOND);
    loop.resume();
    loop.setActive(true);
    frameAfter(FRAME);
    assertOneStepAndAMinutePaused();
  }

  @Test
  void norIsItOnAClockThatKnowsNothingOfTheHosts() {
    loop.advance(0);
    loop.pause();
    loop.resume();
    loop.advance(60 * SECOND + FRAME);
    assertOneStepAndAMinutePaused();
  }

  @Test
  void aPauseRoundALoadKeepsItOutOfGameTime() {
    frameAfter(0);
    loop.execute(
        () -> {
          loop.pause();
          game.clock.advance(60 * SECOND);
          loop.resume();
        });
    frameAfter(0);
    frameAfter(FRAME);
    assertOneStepAndAMinutePaused();
  }

  @Test
  void timestampsThatLagTheClockALittleAreStillSplit() {
    loop.advanceTo(0);
    loop.pause();
    game.clock.advance(60 * SECOND + 3 * MILLI);
    loop.resume();
    game.clock.advance(FRAME);
    loop.advanceTo(60 * SECOND + FRAME);
    assertOneStepAndAMinutePaused();
  }

  private void assertOneStepAndAMinutePaused() {
    assertThat(game.updates).isOne();
    assertThat(loop.metrics().pausedTime()).isEqualTo(Duration.ofMinutes(1));
    assertThat(loop.metrics().droppedTime()).isZero();
  }

  @Test
  void aHostThatLeavesThePauseOutItselfIsBelieved() {
    loop.advance(0);
    loop.pause();
    game.clock.advance(60 * SECOND);
    loop.resume();
    loop.advance(3 * FRAME);
    assertThat(game.updates).isEqualTo(3);
  }

  @ParameterizedTest
  @ValueSource(longs = {5 * MILLI, 200 * MILLI, 4 * SECOND})
  void startUpIsNotGameTime(long startUpNanos) {
    game.onStart = game.work(startUpNanos);
    frameAfter(0);
    frameAfter(FRAME);
    assertThat(game.updates).isOne();
    assertThat(loop.metrics().droppedTime()).isZero();
    assertThat(loop.metrics().realTime()).isEqualTo(Duration.ofNanos(FRAME));
  }

  @ParameterizedTest
  @ValueSource(longs = {50 * MILLI, 5 * SECOND})
  void staleTimestampsCountNoTimeTwice(long staleNanos) {
    for (int frame = 0; frame <= 500; frame++) {
      loop.advanceTo(frame * FRAME - (frame % 10 == 5 ? staleNanos : 0));
    }
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofSeconds(10));
    assertThat(loop.metrics().droppedTime()).isZero();
  }

  @Test
  void aHostWhoseClockIsSetBackGoesOn() {
    loop.advanceTo(3600 * SECOND);
    for (int frame = 0; frame <= 50; frame++) {
      loop.advanceTo(frame * FRAME);
    }
    assertThat(game.updates).isEqualTo(50);
  }
}
