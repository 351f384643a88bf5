package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.OverrunCause;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MetricsTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  private final Game game = new Game();

  private static List<Duration> all(LoopMetrics.Percentiles percentiles) {
    return List.of(percentiles.p50(), percentiles.p95(), percentiles.p99(), percentiles.max());
  }

  @Test
  void beforeAnyFrameEverythingIsZero() {
    assertThat(game.fixed(60).build().metrics())
        .hasToString("0.0 fps, 0.0 ups, 0 skipped, 0.000 s dropped, 0 errors");
  }

  @Test
  void anIntervalShortOfASecondHasTheRightRate() {
    assertThat(game.play(game.fixed(60), 0.98).framesPerSecond()).isCloseTo(60, within(1e-3));
    Game other = new Game();
    other.play(other.fixed(120).framesPerSecond(60).metricsIntervalMillis(983), 1);
    assertThat(other.reports.get(0).framesPerSecond()).isCloseTo(60, within(1e-3));
    assertThat(other.reports.get(0).updatesPerSecond()).isCloseTo(120, within(1e-3));
  }

  @Test
  void averagesCoverTheLastTenIntervals() {
    game.render =
        loop -> {
          if (game.elapsedNanos() == 15 * SECOND) {
            loop.setUpdatesPerSecond(50);
          }
        };
    LoopMetrics metrics = game.play(game.fixed(100), 20);
    assertThat(game.reports).hasSize(20);
    assertThat(metrics.framesPerSecond()).isEqualTo(50);
    assertThat(metrics.averageFramesPerSecond()).isEqualTo(75);
    assertThat(metrics.averageUpdatesPerSecond()).isEqualTo(75);
    assertThat(game.reports.get(0).frames()).isEqualTo(101);
  }

  @Test
  void percentilesAreExactOverTheLastThousandFrames() {
    game.update =
        loop -> game.clock.advance((game.frames < 500 ? 200 : game.frames % 100 + 1) * MILLI);
    game.render = game.work(2 * MILLI);
    LoopMetrics metrics =
        game.play(
            game.fixed(1)
                .waitStrategy(nanos -> game.clock.advance(nanos + game.frames % 100 * MILLI)),
            1500);
    assertThat(all(metrics.updateTime()))
        .containsExactly(ofMillis(50), ofMillis(95), ofMillis(99), ofMillis(100));
    assertThat(all(metrics.renderTime())).containsOnly(ofMillis(2));
    assertThat(all(metrics.wakeError()))
        .containsExactly(ofMillis(49), ofMillis(94), ofMillis(98), ofMillis(99));
    assertThat(all(metrics.frameTime())).containsOnly(ofMillis(1001));
  }

  @Test
  void theOnePercentLowIsTheRateOfTheSlowestFrames() {
    Loop loop = game.fixed(100).build();
    for (int frame = 0; frame <= 1000; frame++) {
      loop.advance((frame % 200 == 50 ? 60 : frame % 200 == 150 ? 40 : 10) * MILLI);
    }
    assertThat(loop.metrics().onePercentLowFramesPerSecond()).isEqualTo(20);
  }

  @Test
  void loadIsTheShareOfTimeInHooksAndTheTextIgnoresTheLocale() {
    game.beforeFrame = game.work(MILLI);
    game.render = game.work(4 * MILLI);
    LoopMetrics metrics = game.play(game.fixed(50), 2);
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.GERMANY);
    try {
      assertThat(metrics)
          .hasToString(
              "50.0 fps, 50.0 ups, 1% low 50.0 fps, load 25%, 0 skipped, 0.000 s dropped, 0 errors");
    } finally {
      Locale.setDefault(usual);
    }
  }

  @Test
  void withoutMetricsTheTotalsAndRatesStay() {
    LoopMetrics metrics = game.play(game.untimed(), 2);
    assertThat(metrics.updates()).isEqualTo(100);
    assertThat(metrics.gameTime()).isEqualTo(Duration.ofSeconds(2));
    assertThat(metrics.framesPerSecond()).isEqualTo(50);
    assertThat(metrics.frameTime().max()).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void anOverrunNamesItsCause(OverrunCause cause) {
    List<String> overruns = new ArrayList<>();
    game.beforeFrame = loop -> game.clock.advance(hitch(cause, OverrunCause.BEFORE_FRAME, 5));
    game.update = loop -> game.clock.advance(hitch(cause, OverrunCause.UPDATES, 5));
    game.render =
        loop -> {
          game.clock.advance(hitch(cause, OverrunCause.RENDERING, 5));
          loop.execute(() -> game.clock.advance(hitch(cause, OverrunCause.TASKS, 4)));
        };
    LoopListener listener =
        new LoopListener() {
          @Override
          public void onOverrun(FrameTimings frame, OverrunCause named) {
            overruns.add(frame.number() + " " + named);
          }
        };
    game.play(
        game.fixed(100)
            .listener(listener)
            .waitStrategy(
                nanos -> game.clock.advance(nanos + hitch(cause, OverrunCause.WAKING_LATE, 4))),
        1);
    assertThat(overruns).containsExactly("5 " + cause);
  }

  private long hitch(OverrunCause cause, OverrunCause place, long framesBegun) {
    return cause == place && game.frames == framesBegun ? 12 * MILLI : 1000;
  }

  @Test
  void aListenerThatThrowsIsLoggedOnceAndStopsNothing() {
    List<String> calls = new ArrayList<>();
    LoopListener listener =
        new LoopListener() {
          @Override
          public void onFrame(FrameTimings frame) {
            calls.add("frame " + frame.number() + " " + frame.frameNanos() + " " + frame.updates());
            throw new AssertionError();
          }

          @Override
          public void onMetrics(LoopMetrics metrics) {
            calls.add("metrics " + metrics.frames());
            throw new IllegalStateException();
          }

          @Override
          public void onStop() {
            calls.add("stop");
            throw new IllegalStateException();
          }
        };
    assertThat(game.play(game.fixed(2).listener(listener), 1).errors()).isZero();
    assertThat(calls)
        .containsExactly(
            "frame 1 0 0", "frame 2 500000000 1", "frame 3 500000000 1", "metrics 3", "stop");
    assertThat(log.lines).hasSize(1);
  }
}
