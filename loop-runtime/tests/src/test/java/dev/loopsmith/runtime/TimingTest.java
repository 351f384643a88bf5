package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Inputs on which hand-written loops lose time, drift or stutter. */
class TimingTest {
  private final Game game = new Game();

  @Test
  void slowVariableFramesLoseNoTime() {
    game.render = game.work(150 * MILLI);
    game.play(game.builder(Timing.VARIABLE, 25), 23 * 60);
    assertThat(game.seconds).isCloseTo(23 * 60, within(1e-6));
  }

  @Test
  void anUpdatesOwnTimeIsInTheNextDelta() {
    game.update = game.work(10 * MILLI);
    game.play(game.builder(Timing.VARIABLE, 1000), 1);
    assertThat(game.delta).isEqualTo(0.010);
  }

  @Test
  void variableTimingSkipsAZeroDelta() {
    Loop loop = game.builder(Timing.VARIABLE, 60).build();
    loop.advance(0);
    loop.advance(1);
    loop.advance(0);
    assertThat(game.updates).isEqualTo(1);
    assertThat(game.delta).isEqualTo(1e-9);
    assertThat(game.alpha).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void wholeMillisecondDeltasCarryTheirRemainder(Timing timing) {
    List<Long> deltas = new ArrayList<>();
    game.update = loop -> deltas.add(game.wholeMillis);
    game.play(game.builder(timing, 60), 600);
    assertThat(deltas.subList(0, 6)).containsExactly(16L, 17L, 17L, 16L, 17L, 17L);
    assertThat(deltas.stream().mapToLong(Long::longValue).sum()).isEqualTo(600_000);
  }

  @ParameterizedTest
  @CsvSource({"60, 60000", "144, 144000", "59.951, 59951", "0.001, 1", "999.9, 999900"})
  void thePeriodIsNotRounded(double rate, long expected) {
    LoopMetrics metrics = game.play(game.fixed(rate), 1000);
    assertThat(game.updates).isEqualTo(expected);
    assertThat(game.frames).isEqualTo(expected + 1);
    assertThat(game.mostUpdatesInAFrame).isEqualTo(1);
    assertThat(metrics.skippedFrames()).isZero();
  }

  @ParameterizedTest
  @ValueSource(doubles = {60, 59.7275})
  @Tag("full")
  void thirtyDaysEndWithinAStep(double rate) {
    playThirtyDays(rate, 0.7);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.6, 0.597275})
  void thirtyDaysOfSlowStepsDoToo(double rate) {
    playThirtyDays(rate, 0.07);
  }

  private void playThirtyDays(double rate, double frameRate) {
    long days = Duration.ofDays(30).toSeconds();
    game.play(game.untimed().updatesPerSecond(rate).framesPerSecond(frameRate), (double) days);
    assertThat((double) game.updates)
        .isCloseTo((double) game.elapsedNanos() / 1e9 * rate, within(1.0));
    assertThat((double) game.frames - 1).isCloseTo((double) days * frameRate, within(1.0));
  }

  @ParameterizedTest
  @ValueSource(longs = {250, 0})
  void oversleepDoesNotAddUp(long maxLagMillis) {
    game.play(
        game.fixed(10)
            .maxLagMillis(maxLagMillis)
            .waitStrategy(nanos -> game.clock.advance(nanos + MILLI)),
        100);
    assertThat(game.updates).isEqualTo(1000);
  }

  @Test
  void timerNoiseIsNotDroppedAgainAndAgainUnderAZeroLimit() {
    Random random = new Random(1);
    LoopMetrics metrics =
        game.play(
            game.fixed(60)
                .maxLagMillis(0)
                .waitStrategy(nanos -> game.clock.advance(nanos + random.nextLong(MILLI))),
            100);
    assertThat(game.updates).isEqualTo(6000);
    assertThat(metrics.droppedTime()).isLessThan(Duration.ofMillis(2));
  }

  @Test
  void updatesSlowerThanFramesStillRun() {
    game.play(game.fixed(1).framesPerSecond(60), 10);
    assertThat(game.updates).isEqualTo(10);
  }

  @Test
  void aStepLongerThanTheLagLimitDropsNothing() {
    LoopMetrics metrics = game.play(game.fixed(1 / 0.6), 60);
    assertThat(game.updates).isEqualTo(100);
    assertThat(metrics.droppedTime()).isZero();
  }

  @Test
  void manyStepsAHostFrameAreAllRun() {
    playHostFrames(game.fixed(300).build(), 60, 600, 2 * MILLI);
    assertThat(game.updates).isCloseTo(3000, within(1L));
  }

  @ParameterizedTest
  @CsvSource({
    "FIXED, 240, 240, 200000",
    "FIXED, 60, 60, 1500000",
    "FIXED, 120, 60, 500000",
    "FIXED, 60, 59.94, 200000",
    "FRAME_SKIP, 240, 240, 200000",
    "SEMI_FIXED, 240, 240, 200000"
  })
  void noisyHostFramesKeepASteadyCadence(
      Timing timing, double rate, double hostRate, long noiseNanos) {
    int[] steady = {0};
    game.render = loop -> steady[0] += game.updatesInFrame == Math.round(rate / hostRate) ? 1 : 0;
    playHostFrames(game.builder(timing, rate).build(), hostRate, 10_000, noiseNanos);
    assertThat(steady[0]).isGreaterThanOrEqualTo(9900);
    assertThat(game.seconds).isCloseTo(10_000 / hostRate, within(1 / rate));
  }

  @Test
  void aNearbyButDifferentRateIsInterpolatedAndNotBent() {
    Loop loop = game.fixed(60).build();
    for (int frame = 1; frame <= 1000; frame++) {
      loop.advance(SECOND / 64);
      if (frame > 30) {
        assertThat((double) game.updates + game.alpha).isCloseTo(frame * 60.0 / 64, within(1e-6));
      }
    }
  }

  @Test
  void workThatFitsThePeriodCostsNoFrames() {
    game.render = game.work(15 * MILLI);
    assertThat(game.play(game.fixed(60), 10).framesPerSecond()).isCloseTo(60, within(1e-3));
  }

  @ParameterizedTest
  @EnumSource(names = {"FIXED", "SEMI_FIXED", "VARIABLE"})
  void anHoursStallIsDroppedAndReported(Timing timing) {
    List<Integer> counts = new ArrayList<>();
    game.render =
        loop -> {
          counts.add(game.updatesInFrame);
          game.clock.advance(game.frames == 10 ? 3600 * SECOND : 0);
        };
    LoopMetrics metrics = game.play(game.builder(timing, 60), 3601);
    assertThat(counts.get(10)).isEqualTo(timing == Timing.VARIABLE ? 1 : 16);
    assertThat(counts.subList(11, counts.size())).containsOnly(1).hasSizeBetween(50, 52);
    assertThat(metrics.droppedTime())
        .isCloseTo(Duration.ofHours(1).minusMillis(267), Duration.ofMillis(1));
    assertThat(metrics.skippedFrames()).isEqualTo(3600 * 60 - 1);
  }

  @Test
  void theLagLimitCanBeOffOrTotal() {
    Game never = new Game();
    never.fixed(60).maxLagMillis(0).build().advance(60 * SECOND);
    game.fixed(60).maxLagMillis(Long.MAX_VALUE).build().advance(60 * SECOND);
    assertThat(never.updates).isEqualTo(1);
    assertThat(game.updates).isEqualTo(3600);
  }

  @ParameterizedTest
  @CsvSource({"30, 1", "30, 20", "200, 1"})
  void slowUpdatesDoNotSpiral(long updateMillis, double speed) {
    game.update = game.work(updateMillis * MILLI);
    game.onStart = loop -> loop.setSpeed(speed);
    LoopMetrics metrics = game.play(game.fixed(60), 60);
    assertThat(game.frames).isGreaterThanOrEqualTo(updateMillis == 30 ? 180 : 150);
    assertThat(seconds(metrics.gameTime().plus(metrics.droppedTime())) / speed)
        .isCloseTo(seconds(metrics.realTime()), within(0.27));
  }

  @Test
  void frameSkipKeepsTheUpdateRate() {
    game.render = game.work(45 * MILLI);
    LoopMetrics metrics = game.play(game.builder(Timing.FRAME_SKIP, 50), 90);
    assertThat(game.updates).isEqualTo(4500);
    assertThat(game.frames).isEqualTo(2001);
    assertThat(game.mostUpdatesInAFrame).isEqualTo(3);
    assertThat(metrics.skippedFrames()).isEqualTo(2500);
  }

  @Test
  void frameSkipRecoversWithinASecond() {
    List<Integer> afterwards = new ArrayList<>();
    game.render =
        loop -> {
          if (game.elapsedNanos() < 10 * SECOND) {
            game.clock.advance(200 * MILLI);
          } else if (game.elapsedNanos() > 11 * SECOND) {
            afterwards.add(game.updatesInFrame);
          }
        };
    game.play(game.builder(Timing.FRAME_SKIP, 50), 13);
    assertThat(afterwards).containsOnly(1).hasSize(100);
    assertThat(game.mostUpdatesInAFrame).isEqualTo(3);
  }

  @Test
  void semiFixedCutsTheMeasuredTimeIntoSlices() {
    List<Double> deltas = new ArrayList<>();
    game.update = loop -> deltas.add(game.delta);
    Loop loop = game.builder(Timing.SEMI_FIXED, 100).build();
    loop.advance(25 * MILLI);
    loop.advance(3 * MILLI);
    assertThat(deltas).containsExactly(0.01, 0.01, 0.005, 0.003);
  }

  @ParameterizedTest
  @EnumSource(names = {"FIXED", "FRAME_SKIP"})
  void theLagLimitDoesNotEatFastForward(Timing timing) {
    game.onStart = loop -> loop.setSpeed(20);
    game.update = loop -> assertThat(game.delta).isEqualTo(1 / 60.0);
    assertThat(game.play(game.builder(timing, 60), 10).droppedTime()).isZero();
    assertThat(game.updates).isEqualTo(12_000);
  }

  @Test
  void anInactiveSpellIsCheapAndNeverCaughtUp() {
    game.beforeFrame = loop -> loop.setActive(game.elapsedNanos() >= 600 * SECOND);
    game.render =
        loop -> {
          if (game.elapsedNanos() == 600 * SECOND) {
            assertThat(game.frames).isEqualTo(1201);
            assertThat(game.updates).isZero();
          }
        };
    LoopMetrics metrics = game.play(game.fixed(60), 601);
    assertThat(game.frames).isEqualTo(1261);
    assertThat(game.updates).isEqualTo(60);
    assertThat(game.mostUpdatesInAFrame).isEqualTo(1);
    assertThat(metrics.pausedTime()).isEqualTo(Duration.ofMinutes(10));
    assertThat(metrics.frameTime().max()).isLessThan(Duration.ofMillis(17));
  }

  @ParameterizedTest
  @EnumSource
  void anInactiveLoopMayKeepPlaying(Timing timing) {
    game.onStart = loop -> loop.setActive(false);
    LoopMetrics metrics = game.play(game.builder(timing, 60).pauseWhenInactive(false), 10);
    assertThat(game.frames).isEqualTo(21);
    assertThat(metrics.gameTime()).isEqualTo(Duration.ofSeconds(10));
  }

  @Test
  void startUpIsNotGameTime() {
    game.onStart = game.work(30 * SECOND);
    LoopMetrics metrics = game.play(game.fixed(60), 1);
    assertThat(metrics.realTime()).isEqualTo(Duration.ofSeconds(1));
    assertThat(game.updates).isEqualTo(60);
  }

  private void playHostFrames(Loop loop, double hostRate, int frames, long noiseNanos) {
    Random random = new Random(7);
    long previous = random.nextLong(-noiseNanos, noiseNanos);
    for (int frame = 1; frame <= frames; frame++) {
      long stamp = Math.round(frame * 1e9 / hostRate) + random.nextLong(-noiseNanos, noiseNanos);
      loop.advance(stamp - previous);
      previous = stamp;
    }
  }

  private static double seconds(Duration duration) {
    return (double) duration.toNanos() / 1e9;
  }
}
