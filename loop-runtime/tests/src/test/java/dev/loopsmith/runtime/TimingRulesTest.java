package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import java.time.Duration;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** The six timing rules, under random schedules. */
@Tag("random")
class TimingRulesTest {
  private static final double[] RATES = {0.5, 1 / 0.6, 20, 59.7275, 60, 144, 1000};
  private static final double[] SPEEDS = {0, 0.1, 0.5, 1, 1, 1.5, 20};

  record Setup(
      Timing timing, double rate, double frameRate, long maxLagMillis, long startNanos, long seed) {
    LoopBuilder<? extends Loop> builder(Game game) {
      LoopBuilder<? extends Loop> builder =
          game.builder(timing, rate).maxLagMillis(maxLagMillis).smoothFrames(seed % 3 == 1);
      return timing == Timing.FRAME_SKIP ? builder : builder.framesPerSecond(frameRate);
    }

    double framePeriod() {
      return 1e9 / (timing == Timing.FRAME_SKIP ? rate : frameRate);
    }
  }

  @Provide
  Arbitrary<Setup> setups() {
    Arbitrary<Double> rates =
        Arbitraries.integers().between(0, RATES.length - 1).map(i -> RATES[i]);
    return Combinators.combine(
            Arbitraries.of(Timing.class),
            rates,
            rates,
            Arbitraries.of(0L, 10L, 250L, 2000L),
            Arbitraries.of(0L, -SECOND, Long.MAX_VALUE - SECOND, Long.MAX_VALUE, Long.MIN_VALUE),
            Arbitraries.longs())
        .as(Setup::new);
  }

  /** The test's own account of the game time that real time has paid for. */
  private static final class Player {
    final Game game;
    final Loop loop;
    final Setup setup;
    final Random random;
    double speed = 1;
    double longestStep;
    boolean paused;
    boolean active = true;
    double earned;
    double earnedAtFrame;

    Player(Setup setup) {
      this.setup = setup;
      game = new Game(setup.startNanos());
      loop = setup.builder(game).build();
      random = new Random(setup.seed());
      longestStep = 1e9 / setup.rate();
      game.beforeFrame = unused -> earnedAtFrame = earned;
    }

    void pass(long nanos) {
      game.clock.advance(nanos);
      earned += paused || !active ? 0 : (double) nanos * speed;
    }

    void changeSomething() {
      double rate = RATES[random.nextInt(RATES.length)];
      switch (random.nextInt(5)) {
        case 0 -> {
          paused = random.nextInt(3) == 0;
          (paused ? (Runnable) loop::pause : (Runnable) loop::resume).run();
        }
        case 1 -> {
          active = random.nextInt(3) > 0;
          loop.setActive(active);
        }
        case 2 -> {
          speed = SPEEDS[random.nextInt(SPEEDS.length)];
          loop.setSpeed(speed);
        }
        case 3 -> {
          loop.setUpdatesPerSecond(rate);
          longestStep = Math.max(longestStep, 1e9 / rate);
        }
        default -> {
          if (setup.timing() != Timing.FRAME_SKIP) {
            loop.setFramesPerSecond(rate);
          }
        }
      }
    }

    /** Plays on time at normal speed until nothing but part of a step is pending. */
    LoopMetrics settle() {
      game.update = unused -> {};
      game.render = unused -> {};
      loop.resume();
      loop.setActive(true);
      speed = 1;
      loop.setSpeed(speed);
      paused = false;
      active = true;
      for (int i = 0; i < 3000; i++) {
        pass(loop.poll());
      }
      return loop.metrics();
    }
  }

  @Property(seed = "1")
  void noTimeIsLostUnreportedAndWaitingIsNotGameTime(@ForAll("setups") Setup setup) {
    Player player = new Player(setup);
    Game game = player.game;
    Random random = player.random;
    game.update =
        loop -> {
          assertThat(game.delta).isPositive();
          assertThat(player.paused || !player.active).isFalse();
          player.pass(random.nextInt(20) == 0 ? random.nextLong(30 * MILLI) : 0);
          if (random.nextInt(200) == 0) {
            player.changeSomething();
          }
        };
    game.render =
        loop -> {
          assertThat(game.alpha).isBetween(0.0, 1.0);
          player.pass(
              random.nextInt(50) == 0 ? random.nextLong(100 * SECOND) : random.nextLong(MILLI));
        };
    for (int i = 0; i < 200; i++) {
      long wait = player.loop.poll();
      player.pass(random.nextLong(wait + 1));
      if (random.nextInt(4) == 0) {
        player.changeSomething();
      }
      player.pass(random.nextLong(wait + 2 * MILLI));
    }
    LoopMetrics metrics = player.settle();
    assertThat((double) metrics.gameTime().plus(metrics.droppedTime()).toNanos())
        .isCloseTo(player.earnedAtFrame, within(player.longestStep + 10));
    assertThat((double) metrics.gameTime().toNanos()).isCloseTo(game.seconds * 1e9, within(1000.0));
  }

  @Property(seed = "2")
  void framesOnTimeDropNothing(@ForAll("setups") Setup setup) {
    Player player = new Player(setup);
    for (int i = 0; i < 200; i++) {
      long wait = player.loop.poll();
      if (player.random.nextInt(4) == 0) {
        player.pass(player.random.nextLong(wait + 1));
        player.changeSomething();
      } else {
        player.pass(wait);
      }
    }
    assertThat(player.loop.metrics().droppedTime()).isZero();
  }

  @Property(seed = "3")
  void framesStayOnTheGrid(@ForAll("setups") Setup setup) {
    Game game = new Game(setup.startNanos());
    Random random = new Random(setup.seed());
    long noise = (long) (setup.framePeriod() / 3);
    game.beforeFrame =
        loop ->
            assertThat(
                    (double) game.elapsedNanos() - (double) (game.frames - 1) * setup.framePeriod())
                .isBetween(-0.01, noise + 1.0);
    game.render = loop -> game.clock.advance(random.nextLong(noise));
    game.play(
        setup
            .builder(game)
            .waitStrategy(nanos -> game.clock.advance(random.nextLong(nanos + noise))),
        500 * setup.framePeriod() / 1e9);
    assertThat(game.frames).isBetween(501L, 502L);
  }

  @Property(seed = "4")
  void aStallIsCaughtUpWithinTheLimitAndWithNoBurstOfFrames(@ForAll("setups") Setup setup) {
    Player player = new Player(setup);
    double allowance =
        Math.max(setup.framePeriod(), 1e9 / setup.rate()) + (double) setup.maxLagMillis() * 1e6;
    for (int i = 0; i < 50; i++) {
      player.pass(player.random.nextLong(1000 * SECOND));
      double before = player.game.seconds;
      assertThat(player.loop.poll()).isPositive();
      assertThat((player.game.seconds - before) * 1e9)
          .isLessThanOrEqualTo(allowance + 1.5e9 / setup.rate());
    }
  }

  @Property(seed = "5")
  void aFrameStopsUpdatingOnceItHasSpentTheLimit(@ForAll("setups") Setup setup) {
    Game game = new Game(setup.startNanos());
    long work = (long) (3e9 / setup.rate());
    double allowance =
        Math.max(setup.framePeriod(), 1e9 / setup.rate()) + (double) setup.maxLagMillis() * 1e6;
    game.update = game.work(work);
    game.play(setup.builder(game), 20 * allowance / 1e9);
    assertThat((double) (game.mostUpdatesInAFrame - 1) * (double) work).isLessThan(allowance);
  }

  @Property(seed = "6")
  void noisyFramesAtTheUpdateRateGetOneStepEach(@ForAll("setups") Setup setup) {
    Game game = new Game(setup.startNanos());
    Random random = new Random(setup.seed());
    long noise = (long) (0.04e9 / setup.rate());
    game.render = loop -> assertThat(game.frames < 6 || game.updatesInFrame == 1).isTrue();
    game.play(
        game.builder(setup.timing(), setup.rate())
            .smoothFrames(setup.seed() % 3 == 1)
            .waitStrategy(nanos -> game.clock.advance(nanos + random.nextLong(noise))),
        500 / setup.rate());
    assertThat(game.seconds * setup.rate()).isCloseTo(500, within(1.1));
  }

  @Property(seed = "7")
  void noTotalAndNoDrawnTimeEverGoesBackwards(
      @ForAll("setups") Setup setup, @ForAll Driving driving) {
    Player player = new Player(setup);
    Game game = player.game;
    Random random = player.random;
    double[] last = new double[7];
    game.update =
        loop -> {
          player.pass(random.nextInt(20) == 0 ? random.nextLong(300 * MILLI) : 0);
          if (random.nextInt(200) == 0) {
            player.changeSomething();
          }
        };
    game.render =
        loop -> {
          LoopMetrics metrics = loop.metrics();
          double[] now = {
            game.drawnSeconds(),
            seconds(metrics.realTime()),
            seconds(metrics.pausedTime()),
            seconds(metrics.gameTime()),
            seconds(metrics.droppedTime()),
            (double) metrics.updates(),
            (double) metrics.skippedFrames()
          };
          for (int i = 0; i < now.length; i++) {
            assertThat(now[i]).as("total %d", i).isGreaterThanOrEqualTo(last[i] - 1e-9);
            last[i] = now[i];
          }
          player.pass(random.nextLong(random.nextInt(30) == 0 ? 2 * SECOND : MILLI));
          if (random.nextInt(4) == 0) {
            player.changeSomething();
          }
          if (game.frames == 100) {
            loop.stop();
          }
        };
    driving.drive(player.loop, game.clock, (long) setup.framePeriod());
  }

  private static double seconds(Duration duration) {
    return (double) duration.toNanos() / 1e9;
  }

  @Property(seed = "8")
  void noFrameIsUnboundedUnderAnyLagLimit(@ForAll("setups") Setup setup, @ForAll Driving driving) {
    Game game = new Game(setup.startNanos());
    long work = (long) (1.5e9 / setup.rate());
    double bound = Math.max(setup.framePeriod(), 1e9 / setup.rate()) + 250e6;
    game.update = game.work(work);
    game.stopAfter(30 * bound / 1e9);
    long maxLagMillis = setup.seed() % 2 == 0 ? Long.MAX_VALUE : 100 * setup.maxLagMillis();
    driving.drive(
        setup.builder(game).maxLagMillis(maxLagMillis).build(),
        game.clock,
        (long) setup.framePeriod());
    assertThat((double) (game.mostUpdatesInAFrame - 1) * (double) work).isLessThan(bound);
  }

  @Property(seed = "9")
  void aHostThatSendsNoFramesDuringAPauseGivesTheSameAccount(@ForAll("setups") Setup setup) {
    LoopMetrics silent = hostAccount(setup, false);
    LoopMetrics sending = hostAccount(setup, true);
    assertThat(silent.pausedTime()).isEqualTo(sending.pausedTime()).isPositive();
    assertThat(silent.realTime()).isEqualTo(sending.realTime());
    assertThat(silent.droppedTime()).isEqualTo(sending.droppedTime()).isZero();
    assertThat(seconds(silent.gameTime()))
        .isCloseTo(seconds(sending.gameTime()), within(1.001 / setup.rate()));
  }

  private static LoopMetrics hostAccount(Setup setup, boolean framesDuringPauses) {
    Game game = new Game(setup.startNanos());
    Loop loop = setup.builder(game).build();
    Random random = new Random(setup.seed());
    long half = (long) (setup.framePeriod() / 2);
    loop.advanceTo(game.clock.nanoTime());
    for (int frame = 0; frame < 100; frame++) {
      game.clock.advance(random.nextLong(half));
      if (frame % 9 == 3) {
        (random.nextBoolean() ? (Runnable) loop::pause : (Runnable) () -> loop.setActive(false))
            .run();
        for (int left = random.nextInt(1, 100); left > 0; left--) {
          game.clock.advance(random.nextLong(1, 2 * half));
          if (framesDuringPauses) {
            loop.advanceTo(game.clock.nanoTime());
          }
        }
        loop.resume();
        loop.setActive(true);
      }
      game.clock.advance(random.nextLong(half));
      loop.advanceTo(game.clock.nanoTime());
    }
    return loop.metrics();
  }

  /** The reference moves only while the game plays, as a sound card that the game feeds does. */
  @Property(seed = "15")
  void aPunctualFollowerDropsNothingAndKeepsToItsReference(@ForAll("setups") Setup setup) {
    Game game = new Game(setup.startNanos());
    Random random = new Random(setup.seed());
    long[] playedNanos = {0};
    game.onStart = game.work(4 * SECOND);
    Loop loop = setup.builder(game).follow(() -> playedNanos[0]).build();
    for (int frame = 0; frame < 300; frame++) {
      long wait = loop.poll();
      if (random.nextInt(40) == 0) {
        loop.pause();
        game.clock.advance(random.nextLong(100 * SECOND));
        loop.resume();
      }
      game.clock.advance(wait);
      playedNanos[0] += wait;
    }
    loop.poll();
    assertThat(loop.metrics().droppedTime()).isZero();
    assertThat(game.seconds)
        .isCloseTo(
            (double) playedNanos[0] / 1e9,
            within(1.001 / setup.rate() + 0.4 * setup.framePeriod() / 1e9));
  }
}
