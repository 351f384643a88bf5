package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FollowTest {
  private final Game game = new Game();
  private final Random random = new Random(6);

  private double realSeconds() {
    return (double) game.clock.nanoTime() / 1e9;
  }

  @ParameterizedTest
  @CsvSource({
    "FIXED, 1.005, RUN",
    "FRAME_SKIP, 1.005, POLL",
    "FIXED, 0.97, POOL",
    "FIXED, 1.005, ADVANCE"
  })
  void aSoundCardThatIsOffAndReportsCoarsely(Timing timing, double speed, Driving driving) {
    int[] uneven = {0};
    game.render =
        loop -> {
          assertThat(game.seconds).isCloseTo(realSeconds() * speed, within(0.04));
          uneven[0] += game.updatesInFrame == 1 ? 0 : 1;
        };
    game.stopAfter(600);
    LoopClock card =
        () ->
            (long)
                ((double) (game.clock.nanoTime() - game.clock.nanoTime() % (23 * MILLI)) * speed);
    double cap = driving == Driving.ADVANCE ? LoopConfig.UNCAPPED : LoopConfig.MATCH_UPDATES;
    Loop loop = game.builder(timing, 60).framesPerSecond(cap).follow(card).build();
    driving.drive(loop, game.clock, SECOND / 60);
    assertThat(uneven[0]).isLessThan(360);
    assertThat(game.delta).isEqualTo(1 / 60.0);
    assertThat(loop.metrics().droppedTime()).isZero();
    assertThat(loop.metrics().skippedFrames()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"60, 3", "20, 3", "60, -3"})
  void aJitteryServerIsReachedWithNoDoubledTick(int rate, int ticksBehind) {
    long lead = ticksBehind * SECOND / rate;
    game.render =
        loop -> {
          if (realSeconds() > 5) {
            assertThat(game.seconds)
                .isCloseTo(realSeconds() + (double) lead / 1e9, within(1.0 / rate));
          }
        };
    LoopMetrics metrics =
        game.play(
            game.fixed(rate)
                .follow(
                    () -> game.clock.nanoTime() + lead + random.nextLong(-10 * MILLI, 10 * MILLI)),
            120);
    assertThat(game.mostUpdatesInAFrame).isOne();
    assertThat(game.frames).isEqualTo(game.updates + 1);
    assertThat(metrics.referenceOffset().abs()).isLessThan(Duration.ofMillis(6));
  }

  @ParameterizedTest
  @ValueSource(longs = {250, Long.MAX_VALUE})
  void farBehindItCatchesUpOrDropsAsAfterAStall(long maxLagMillis) {
    LoopMetrics metrics =
        game.play(
            game.fixed(60)
                .maxLagMillis(maxLagMillis)
                .follow(() -> game.clock.nanoTime() + 60 * SECOND),
            5);
    assertThat(metrics.gameTime().plus(metrics.droppedTime()))
        .isCloseTo(Duration.ofSeconds(65), Duration.ofMillis(20));
    assertThat(metrics.droppedTime().toSeconds()).isEqualTo(maxLagMillis == 250 ? 59 : 0);
  }

  @ParameterizedTest
  @ValueSource(longs = {0, -1, -1000})
  void aReferenceThatStandsStillOrRunsBackwardsHoldsTheGameAndNotTheLoop(long direction) {
    LoopMetrics metrics =
        game.play(game.fixed(60).follow(() -> direction * game.clock.nanoTime()), 10);
    assertThat(game.frames).isGreaterThan(590);
    assertThat(game.seconds).isLessThan(0.26);
    assertThat(metrics.referenceOffset().toMillis())
        .isCloseTo(
            (long) (game.seconds * 1000) - direction * game.elapsedNanos() / MILLI, within(20L));
  }

  @Test
  void oneWildReadingChangesNothingForGood() {
    LoopMetrics metrics =
        game.play(
            game.fixed(60)
                .follow(
                    () ->
                        game.frames == 100
                            ? Long.MAX_VALUE
                            : game.frames == 200 ? Long.MIN_VALUE : game.clock.nanoTime()),
            10);
    assertThat(metrics.droppedTime()).isZero();
    assertThat(game.seconds).isCloseTo(10, within(0.02));
  }

  @Test
  void aStallThatStarvesTheSoundCardIsNeitherPlayedNorDropped() {
    long[] played = {0, 0};
    LoopClock card =
        () -> {
          played[0] =
              Math.min(
                  played[0] + game.clock.nanoTime() - played[1],
                  (long) (game.seconds * 1e9) + 80 * MILLI);
          played[1] = game.clock.nanoTime();
          return played[0];
        };
    game.render = loop -> game.clock.advance(game.frames == 100 ? 5 * SECOND : 0);
    LoopMetrics metrics = game.play(game.fixed(60).follow(card), 10);
    assertThat(metrics.droppedTime()).isZero();
    assertThat(game.mostUpdatesInAFrame).isLessThan(6);
    assertThat(game.seconds).isCloseTo(5.08, within(0.03));
  }

  @Test
  void itIsSuspendedWhilePausedOrAtAnotherSpeed() {
    int[] readings = {0};
    Loop loop = game.fixed(50).follow(() -> readings[0]++).build();
    loop.setSpeed(2);
    IntStream.range(0, 50).forEach(frame -> loop.advance(20 * MILLI));
    loop.setSpeed(1);
    loop.pause();
    loop.advance(20 * MILLI);
    assertThat(List.of(game.updates, (long) readings[0])).containsExactly(100L, 0L);
    loop.resume();
    loop.advance(20 * MILLI);
    assertThat(List.of(game.updates, (long) readings[0])).containsExactly(100L, 1L);
  }

  @Test
  void aReferenceThatThrowsFollowsTheErrorPolicy() {
    LoopClock broken = () -> Long.parseLong("closed");
    LoopMetrics metrics = game.play(game.fixed(50).follow(broken).onError(failure -> {}), 1);
    assertThat(List.of(metrics.errors(), metrics.updates())).containsExactly(51L, 50L);
    assertThatThrownBy(game.fixed(50).follow(broken).build()::run)
        .isInstanceOf(NumberFormatException.class);
    assertThat(game.stops).isEqualTo(2);
  }

  @Property(seed = "14", tries = 150)
  void drawnTimeGoesForwardAndStaysNearAnyReference(
      @ForAll long seed,
      @ForAll Timing timing,
      @ForAll Driving driving,
      @ForAll boolean smoothFrames) {
    Random dice = new Random(seed);
    Game player = new Game();
    double rate = dice.nextDouble(20, 250);
    double speed = dice.nextDouble(0.97, 1.03);
    long coarseness = dice.nextLong(1, 30 * MILLI);
    long jitter = dice.nextLong(1, 10 * MILLI);
    double[] drawn = {-1};
    player.render =
        loop -> {
          assertThat(player.drawnSeconds()).isGreaterThanOrEqualTo(drawn[0] - 1e-9);
          drawn[0] = player.frames < 3 ? -1 : player.drawnSeconds();
          assertThat(player.seconds)
              .isCloseTo((double) player.clock.nanoTime() / 1e9 * speed, within(0.04 + 1.4 / rate));
        };
    player.stopAfter(10);
    LoopClock reference =
        () ->
            (long) ((double) (player.clock.nanoTime() / coarseness * coarseness) * speed)
                + dice.nextLong(-jitter, jitter);
    Loop loop = player.builder(timing, rate).smoothFrames(smoothFrames).follow(reference).build();
    driving.drive(loop, player.clock, (long) (1e9 / rate));
    assertThat(loop.metrics().droppedTime()).isZero();
  }
}
