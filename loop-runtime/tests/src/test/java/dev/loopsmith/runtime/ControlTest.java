package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopState;
import dev.loopsmith.Timing;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ControlTest {
  private final Game game = new Game();

  @Test
  void aPauseBetweenTwoFramesIsNeitherPlayedNorDropped() {
    Loop loop = game.fixed(100).build();
    loop.poll();
    game.clock.advance(4 * MILLI);
    loop.pause();
    game.clock.advance(3600 * SECOND);
    loop.resume();
    game.clock.advance(6 * MILLI);
    loop.poll();
    assertThat(game.updates).isEqualTo(1);
    assertThat(loop.metrics().droppedTime()).isZero();
    assertThat(loop.metrics().pausedTime()).isEqualTo(Duration.ofHours(1));
  }

  @Test
  void aPausedLoopRendersWithAStillAlpha() {
    Loop loop = game.fixed(100).build();
    loop.advance(15 * MILLI);
    loop.pause();
    loop.advance(SECOND);
    assertThat(loop.state()).isEqualTo(LoopState.PAUSED);
    assertThat(game.frames).isEqualTo(2);
    assertThat(game.updates).isEqualTo(1);
    assertThat(game.alpha).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void aPauseFromAnUpdateTakesEffectAtOnceAndLosesNothing() {
    game.update =
        loop -> {
          if (game.updates == 2) {
            loop.pause();
          }
        };
    Loop loop = game.fixed(100).build();
    loop.advance(50 * MILLI);
    loop.advance(50 * MILLI);
    assertThat(game.updates).isEqualTo(2);
    loop.resume();
    loop.advance(0);
    assertThat(game.updates).isEqualTo(5);
  }

  @ParameterizedTest
  @EnumSource
  void stepRunsExactlyThatManyNominalSteps(Timing timing) {
    Loop loop = game.builder(timing, 50).build();
    loop.pause();
    loop.step(3);
    loop.step(4);
    loop.advance(MILLI);
    loop.advance(MILLI);
    assertThat(game.updates).isEqualTo(7);
    assertThat(game.delta).isEqualTo(0.02);
    loop.step(5);
    loop.resume();
    loop.advance(20 * MILLI);
    assertThat(game.updates).isEqualTo(8);
  }

  @Test
  void stepNeedsAPause() {
    assertThatIllegalStateException()
        .isThrownBy(() -> game.fixed(60).build().step(1))
        .withMessageContaining("pause()");
  }

  @Test
  void slowMotionKeepsTheStepAndTheFrameRate() {
    game.onStart = loop -> loop.setSpeed(0.25);
    game.play(game.fixed(60), 10);
    assertThat(game.updates).isEqualTo(150);
    assertThat(game.frames).isEqualTo(601);
    assertThat(game.delta).isEqualTo(1 / 60.0);
  }

  @ParameterizedTest
  @EnumSource
  void unlimitedSpeedNeverWaitsAndLeavesNoDebt(Timing timing) {
    game.onStart = loop -> loop.setSpeed(Double.POSITIVE_INFINITY);
    game.render =
        loop -> {
          if (game.updates >= 5000 && loop.speed() > 1) {
            assertThat(game.elapsedNanos()).isZero();
            loop.setSpeed(1);
          }
        };
    LoopMetrics metrics = game.play(game.builder(timing, 50), 1);
    assertThat(game.updates).isEqualTo(5050);
    assertThat(metrics.gameTime()).isEqualTo(Duration.ofSeconds(101));
    assertThat(metrics.droppedTime()).isZero();
  }

  @Test
  void unlimitedSpeedStillDraws() {
    game.onStart = loop -> loop.setSpeed(Double.POSITIVE_INFINITY);
    game.update = game.work(MILLI);
    assertThat(game.play(game.fixed(60), 3).framesPerSecond()).isBetween(55.0, 60.0);
  }

  @Test
  void ratesChangeWithNoJump() {
    game.render =
        loop -> {
          assertThat(game.seconds).isCloseTo((double) game.elapsedNanos() / 1e9, within(0.02));
          if (game.elapsedNanos() == SECOND) {
            loop.setUpdatesPerSecond(200);
          } else if (game.elapsedNanos() == 2 * SECOND) {
            loop.setFramesPerSecond(10);
          }
        };
    game.play(game.fixed(50), 3);
    assertThat(game.updates).isEqualTo(50 + 200 + 200);
    assertThat(game.frames).isEqualTo(1 + 50 + 200 + 10);
  }

  @Test
  void anUncappedLoopNeverWaits() {
    game.render = game.work(MILLI);
    game.play(
        game.fixed(60)
            .framesPerSecond(LoopConfig.UNCAPPED)
            .waitStrategy(nanos -> game.clock.advance(SECOND)),
        1);
    assertThat(game.frames).isEqualTo(1001);
    assertThat(game.updates).isEqualTo(60);
  }

  @Test
  void theStrategyChangesOnARunningLoop() {
    int[] waits = {0};
    game.render =
        loop -> {
          if (game.frames == 4) {
            assertThat(loop.waitStrategy()).isEqualTo("custom");
            loop.setWaitStrategy(" Spin ");
            assertThat(loop.waitStrategy()).isEqualTo("spin");
          }
        };
    game.play(game.fixed(60).waitStrategy(nanos -> waits[0]++), 1);
    assertThat(waits[0]).isEqualTo(3);
    assertThat(game.updates).isEqualTo(60);
  }

  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, -1, 0, 0.0009, 1_000_001, Double.NEGATIVE_INFINITY})
  void aBadRateIsRefusedAndChangesNothing(double rate) {
    LoopBuilder<? extends Loop> builder = game.fixed(100);
    Loop loop = builder.build();
    String refusal = " is " + rate + ", but must be from 0.001 to 1,000,000";
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.setUpdatesPerSecond(rate))
        .withMessage("updatesPerSecond" + refusal);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.setFramesPerSecond(rate))
        .withMessageStartingWith("framesPerSecond" + refusal);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.updatesPerSecond(rate))
        .withMessage("updatesPerSecond" + refusal);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> builder.inactiveFramesPerSecond(rate))
        .withMessage("inactiveFramesPerSecond" + refusal);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new FramePacer(rate))
        .withMessage("framesPerSecond" + refusal);
    assertThat(loop.poll()).isEqualTo(10 * MILLI);
  }

  @Test
  void otherBadArgumentsAreRefused() {
    Loop loop = game.fixed(100).build();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.setSpeed(Double.NaN))
        .withMessageStartingWith("speed is NaN, but must be from 0 to");
    assertThatIllegalArgumentException().isThrownBy(() -> loop.setSpeed(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.advance(-1))
        .withMessage("elapsedNanos is -1, but must be 0 or more");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.step(-1))
        .withMessage("updates is -1, but must be 0 or more");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> loop.setWaitStrategy("prak"))
        .withMessageContaining("Did you mean \"park\"?");
    assertThatIllegalArgumentException().isThrownBy(() -> game.clock.advance(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> game.fixed(60).maxLagMillis(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> game.fixed(60).metricsIntervalMillis(0));
    assertThatNullPointerException()
        .isThrownBy(() -> loop.execute(null))
        .withMessageStartingWith("task is null");
    assertThatNullPointerException()
        .isThrownBy(() -> loop.setWaitStrategy(null))
        .withMessageStartingWith("waitStrategy is null");
    assertThat(loop.state()).isEqualTo(LoopState.NEW);
    assertThat(loop.speed()).isEqualTo(1);
    assertThat(loop.waitStrategy()).isEqualTo("adaptive");
  }

  @Test
  void aSettingThatWouldBeIgnoredIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.fixed(60).maxFrameSkips(1))
        .withMessageContaining("FIXED ignores it");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.builder(Timing.FRAME_SKIP, 60).framesPerSecond(30))
        .withMessageContaining("update rate");
    assertThatIllegalStateException()
        .isThrownBy(() -> game.untimed().listener(new LoopListener() {}))
        .withMessageContaining("metrics = false");
  }

  @Test
  void theBuilderWinsOverThePropertyAndThePropertyOverTheAnnotation() {
    LoopBuilder<? extends Loop> builder = game.untimed();
    assertThat(builder.build().waitStrategy()).isEqualTo("sleep");
    System.setProperty("loopsmith.wait", "yield");
    try {
      assertThat(builder.build().waitStrategy()).isEqualTo("yield");
      assertThat(builder.waitStrategy("park").build().waitStrategy()).isEqualTo("park");
    } finally {
      System.clearProperty("loopsmith.wait");
    }
  }
}
