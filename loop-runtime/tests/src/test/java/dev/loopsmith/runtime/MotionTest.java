package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A thing moves at constant speed, and is drawn with the manual's formula. */
class MotionTest {
  /** What one frame showed, and the true time since the frame before. */
  private record Shown(double seconds, double trueSeconds, double movedSeconds, int steps) {
    double error() {
      return Math.abs(movedSeconds / trueSeconds - 1);
    }
  }

  private Game game = new Game();
  private final Random random = new Random(4);
  private final List<Shown> shown = new ArrayList<>();
  private double nowSeconds;

  private Loop started(LoopBuilder<? extends Loop> builder) {
    Loop loop = builder.build();
    loop.advanceTo(0);
    return loop;
  }

  private Loop smooth(Timing timing, double rate) {
    return started(game.builder(timing, rate).smoothFrames(true));
  }

  private void show(
      Loop loop, double seconds, DoubleSupplier frameSeconds, DoubleSupplier noiseSeconds) {
    for (double end = nowSeconds + seconds; nowSeconds < end; ) {
      double length = frameSeconds.getAsDouble();
      double before = game.drawnSeconds();
      nowSeconds += length;
      loop.advanceTo(Math.round((nowSeconds + noiseSeconds.getAsDouble()) * 1e9));
      shown.add(new Shown(nowSeconds, length, game.drawnSeconds() - before, game.updatesInFrame));
    }
  }

  private DoubleSupplier noise(double millis) {
    return () -> random.nextDouble(-millis, millis) / 1000;
  }

  private List<Shown> after(double seconds) {
    return shown.stream().filter(frame -> frame.seconds() > seconds).toList();
  }

  private double worstErrorAfter(double seconds) {
    return after(seconds).stream().mapToDouble(Shown::error).max().orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({
    "60, 60.05",
    "60, 61",
    "59.94, 60",
    "60, 59.94",
    "60, 61.7",
    "60, 61.8",
    "60, 62",
    "120, 60.3",
    "60, 144",
    "30, 30.5"
  })
  void exactFramesGiveEvenMotionByDefault(double rate, double frameRate) {
    show(started(game.fixed(rate)), 60, () -> 1 / frameRate, () -> 0);
    assertThat(worstErrorAfter(2)).isLessThan(0.03);
  }

  @ParameterizedTest
  @CsvSource({"60, 59.94", "60, 59.5", "60, 58.8", "60, 60.05", "120, 59.94", "144, 143.86"})
  void soDoTheyInSlices(double rate, double frameRate) {
    show(started(game.builder(Timing.SEMI_FIXED, rate)), 60, () -> 1 / frameRate, () -> 0);
    assertThat(worstErrorAfter(0)).isLessThan(0.03);
    assertThat(game.seconds).isCloseTo(nowSeconds, within(0.35 / rate));
  }

  @Property(seed = "12", tries = 200)
  void aChangeOfRateNeverJumps(@ForAll long seed) {
    Random dice = new Random(seed);
    double[] rates = {20, 60, 7, 240};
    double from = rates[dice.nextInt(4)];
    double to = rates[dice.nextInt(4)];
    Loop loop = started(game.fixed(from).framesPerSecond(144));
    show(loop, 2 + dice.nextDouble(), () -> 1 / 144.0, () -> 0);
    if (dice.nextBoolean()) {
      loop.setUpdatesPerSecond(to);
    } else {
      game.update = running -> running.setUpdatesPerSecond(to);
    }
    show(loop, 2, () -> 1 / 144.0, () -> 0);
    double ratio = Math.max(from / to, to / from);
    assertThat(after(2))
        .allSatisfy(frame -> assertThat(frame.movedSeconds() * 144).isBetween(0.0, ratio * 1.0001));
    assertThat(game.drawnSeconds() + 1 / to).isCloseTo(nowSeconds, within(1e-6));
    assertThat(loop.metrics().droppedTime()).isZero();
  }

  @net.jqwik.api.lifecycle.BeforeTry
  void startAfresh() {
    shown.clear();
    nowSeconds = 0;
    game = new Game();
  }

  @LoopConfig(name = "SleepyLoop", updatesPerSecond = 0.1, framesPerSecond = 60)
  static final class Sleepy {
    double mainSeconds;
    double ownSeconds;
    final List<Double> ownLeads = new ArrayList<>();

    @Update
    void main(double seconds) {
      mainSeconds += seconds;
    }

    @Update(perSecond = 10)
    void own(double seconds) {
      ownSeconds += seconds;
      ownLeads.add(ownSeconds - mainSeconds);
    }
  }

  @Test
  void aRiseLateInALongStepMakesNoBurstAndOtherRatesWaitForIt() {
    Sleepy sleepy = new Sleepy();
    Loop loop = SleepyLoop.builder(sleepy).clock(game.clock).build();
    for (int frame = 0; frame <= 12 * 60; frame++) {
      if (frame == 9 * 60 + 1) {
        loop.setUpdatesPerSecond(60);
        sleepy.ownLeads.clear();
      }
      long before = loop.time().tick();
      game.clock.advance(loop.poll());
      assertThat(loop.time().tick() - before).isLessThanOrEqualTo(16);
    }
    assertThat(sleepy.ownLeads)
        .hasSize(30)
        .allSatisfy(lead -> assertThat(lead).isCloseTo(0, within(1e-6)));
    assertThat(loop.metrics().gameTime()).isEqualTo(Duration.ofSeconds(12));
  }

  @ParameterizedTest
  @CsvSource({
    "FIXED, 60, 144, 0.45",
    "VARIABLE, 60, 144, 0.45",
    "FIXED, 60, 143.86, 0.45",
    "FIXED, 60, 59.94, 1",
    "FIXED, 120, 59.94, 1",
    "FIXED, 50, 240, 0.3",
    "VARIABLE, 60, 59.94, 1"
  })
  void smoothFramesKeepNoiseOutOfThePicture(
      Timing timing, double rate, double display, double noiseMillis) {
    show(smooth(timing, rate), 120, () -> 1 / display, noise(noiseMillis));
    assertThat(worstErrorAfter(2)).isLessThan(0.01);
  }

  @ParameterizedTest
  @EnumSource(names = {"FIXED", "VARIABLE"})
  void norDoesRoundingGetIn(Timing timing) {
    for (double unit : new double[] {1e-3, 1e-4}) {
      for (double display : new double[] {59.94, 60, 75, 90, 100.2, 120, 143, 144, 165, 240}) {
        startAfresh();
        DoubleSupplier rounding = () -> Math.floor(nowSeconds / unit) * unit - nowSeconds;
        show(smooth(timing, 60), 30, () -> 1 / display, rounding);
        assertThat(worstErrorAfter(2)).as("%s Hz in units of %s", display, unit).isLessThan(0.01);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.1, 3, 100, 10_000})
  void afterAnySpeedDrawnTimeIsWithinItsBound(double speed) {
    Loop loop = smooth(Timing.VARIABLE, 1000);
    Game plain = new Game();
    Loop unsmoothed = started(plain.builder(Timing.VARIABLE, 1000));
    long frames = 0;
    for (int turn = 0; turn < 100; turn++) {
      for (int frame = 0; frame < 100; frame++) {
        long stampNanos = ++frames * 1_000_000_000 / 60 + random.nextLong(-2_000_000, 2_000_000);
        for (Loop each : List.of(loop, unsmoothed)) {
          each.setSpeed(frame < 50 ? speed : 1);
          each.advanceTo(stampNanos);
        }
        if (frame >= 50) {
          assertThat(game.seconds).isCloseTo(plain.seconds, within(2 / 60.0));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"60, 120, 2", "60, 119.88, 2", "30, 120, 4", "60, 240, 4", "48, 144, 3"})
  void stepsAtAFractionOfTheDisplaysRateKeepTheirBeat(double rate, double display, int beat) {
    show(smooth(Timing.FIXED, rate), 120, () -> 1 / display, noise(0.2));
    List<Shown> frames = after(2);
    int[] stepping =
        IntStream.range(0, frames.size()).filter(i -> frames.get(i).steps() > 0).toArray();
    assertThat(
            IntStream.range(1, stepping.length)
                .filter(i -> stepping[i] - stepping[i - 1] != beat)
                .count())
        .isLessThan(stepping.length / 200);
  }

  @ParameterizedTest
  @EnumSource
  void everySecondTimestampIsLate(Timing timing) {
    show(smooth(timing, 60), 60, () -> 1 / 60.0, () -> shown.size() % 2 * 0.005);
    assertThat(after(2).stream().filter(frame -> frame.steps() != 1).count()).isLessThan(35);
  }

  @ParameterizedTest
  @CsvSource({"60, 144", "144, 60", "60, 75", "120, 60", "60, 60"})
  void anotherDisplayOrAMissedRefreshIsSteadyWithinTwoSeconds(double first, double second) {
    Loop loop = smooth(Timing.VARIABLE, 60);
    show(loop, 5, () -> 1 / first, noise(0.4));
    show(loop, 1e-9, () -> 2 / first, noise(0.4));
    show(loop, 30, () -> 1 / second, noise(0.4));
    assertThat(worstErrorAfter(7)).isLessThan(0.01);
    assertThat(game.seconds).isCloseTo(nowSeconds, within(0.0005));
  }

  @ParameterizedTest
  @CsvSource({"14, 20", "7, 20", "6.5, 7.5"})
  void aVariableRefreshDisplayIsLeftAlone(double leastMillis, double mostMillis) {
    show(
        smooth(Timing.VARIABLE, 60),
        300,
        () -> random.nextDouble(leastMillis, mostMillis) / 1000,
        () -> 0);
    assertThat(shown.stream().filter(frame -> frame.error() > 1e-6).count())
        .isLessThan(shown.size() / 200);
  }

  @ParameterizedTest
  @ValueSource(doubles = {30, 50, 60, 120, 144, 240})
  void smoothSlicesMoveEvenlyOnADisplayThatJustMissesTheirRate(double rate) {
    for (double display : new double[] {60, rate}) {
      for (double miss : new double[] {0.9, 0.95, 0.975, 0.99, 0.995, 0.999, 1, 1.001, 1.02}) {
        for (double noiseMillis : new double[] {1e-9, 30 / display}) {
          startAfresh();
          game.update = loop -> assertThat(game.delta * rate).isBetween(0.1, 1.0);
          Loop loop = smooth(Timing.SEMI_FIXED, rate);
          show(loop, 900 / display, () -> 1 / (display * miss), noise(noiseMillis));
          assertThat(worstErrorAfter(150 / display))
              .as("%s Hz with %s ms of noise", display * miss, noiseMillis)
              .isLessThan(0.01);
          assertThat(game.seconds).isCloseTo(nowSeconds, within(0.35 / rate + noiseMillis / 1000));
          assertThat(loop.metrics().droppedTime()).isZero();
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0.9", "1, 0.5", "1, 0.1", "1, 0.01", "2, 1.25", "2, 1", "4, 1", "0.5, 1"})
  void smoothSlicesMoveEvenlyAcrossAChangeOfSpeed(double from, double to) {
    // Each length of play leaves another amount of time held.
    for (double seconds = 2; seconds < 10; seconds += 0.7) {
      startAfresh();
      Loop loop = smooth(Timing.SEMI_FIXED, 60);
      loop.setSpeed(from);
      show(loop, seconds, () -> 1 / 59.94, () -> 0);
      double changedAt = nowSeconds;
      loop.setSpeed(to);
      show(loop, 5, () -> 1 / 59.94, () -> 0);
      assertThat(after(changedAt))
          .allSatisfy(
              frame -> assertThat(frame.movedSeconds() * 59.94 / to).isCloseTo(1, within(0.01)));
      assertThat(game.seconds)
          .isCloseTo(changedAt * from + (nowSeconds - changedAt) * to, within(0.35 / 60));
    }
  }

  @Test
  void smoothSlicesKeepOneToANoisyFrameWhileThePeriodIsBeingLearnt() {
    show(smooth(Timing.SEMI_FIXED, 60), 30, () -> 1 / 60.0, noise(0.5));
    assertThat(after(0.2)).allMatch(frame -> frame.steps() == 1);
  }

  /** Version 0.3.0 recorded 400 frames at 59.94 Hz, and gave its held time back in one of them. */
  @Test
  void anOlderRecordingKeepsItsOwnSlices(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("old.replay");
    try (InputStream fixture = getClass().getResourceAsStream("/slices-0.3.0.replay")) {
      Files.copy(fixture, file);
    }
    List<Double> slices = new ArrayList<>();
    game.update = loop -> slices.add(game.delta * 60);
    game.builder(Timing.SEMI_FIXED, 60).smoothFrames(true).replay(file).build().run();
    assertThat(slices)
        .hasSize(401)
        .filteredOn(steps -> steps < 0.999)
        .singleElement()
        .satisfies(steps -> assertThat(steps).isCloseTo(0.35, within(0.002)));
  }

  @Test
  void smoothSlicesAreNeverSlivers() {
    game.update = loop -> assertThat(game.delta * 60).isBetween(0.1, 1.0);
    show(smooth(Timing.SEMI_FIXED, 60), 120, () -> random.nextDouble(0.014, 0.020), () -> 0);
    assertThat(game.seconds).isCloseTo(nowSeconds, within(0.01));
  }

  @Property(seed = "13", tries = 150)
  void onAnyDisplayDrawnTimeGoesForwardAndStaysNearRealTime(
      @ForAll long seed, @ForAll Timing timing, @ForAll boolean smoothFrames) {
    Random dice = new Random(seed);
    double rate = dice.nextDouble(20, 250);
    Loop loop = started(game.builder(timing, rate).smoothFrames(smoothFrames).maxLagMillis(1000));
    double longest = 0;
    for (int display = 0; display < 4; display++) {
      double period =
          1
              / (dice.nextInt(4) == 0 && rate > 30
                  ? rate * dice.nextDouble(0.99, 1.01)
                  : dice.nextDouble(30, 360));
      double noise = dice.nextDouble(0.25) * period;
      double missed = dice.nextDouble(0.1);
      longest = Math.max(longest, period);
      double bound = 2 / rate + 2 * longest;
      game.render = running -> assertThat(game.drawnSeconds()).isCloseTo(nowSeconds, within(bound));
      if (timing == Timing.FRAME_SKIP) {
        // It falls behind by design where a frame is longer than its skips.
        game.render = running -> assertThat(game.drawnSeconds()).isLessThan(nowSeconds + bound);
      }
      show(
          loop,
          3,
          () -> dice.nextDouble() < missed ? 2 * period : period,
          () -> dice.nextDouble(-noise, noise));
    }
    assertThat(after(0.2)).allMatch(frame -> frame.movedSeconds() > -1e-9);
  }
}
