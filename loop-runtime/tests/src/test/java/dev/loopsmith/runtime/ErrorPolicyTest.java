package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopException;
import dev.loopsmith.LoopMetrics;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorPolicyTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  private final Game game = new Game();
  private final RuntimeException boom = new IllegalStateException("boom");

  private static Game.Hook throwing(Throwable thrown) {
    return loop -> {
      throw thrown;
    };
  }

  @ParameterizedTest
  @EnumSource
  void aFailureStopsTheLoopRunsOnStopAndComesOut(Driving driving) {
    game.update = throwing(boom);
    Loop loop = game.fixed(100).build();
    assertThatThrownBy(() -> driving.drive(loop, game.clock, 10 * MILLI)).isSameAs(boom);
    assertThat(game.stops).isEqualTo(1);
    assertThat(loop.completion()).isCompletedExceptionally();
    assertThat(loop.metrics().errors()).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource
  void aCheckedFailureAtTheStartIsWrappedAndKeepsALaterOne(Driving driving) {
    IOException checked = new IOException("no assets");
    game.onStart = throwing(checked);
    game.onStop = throwing(boom);
    assertThatThrownBy(() -> driving.drive(game.fixed(100).build(), game.clock, MILLI))
        .isInstanceOf(LoopException.class)
        .hasCause(checked)
        .hasSuppressedException(boom);
    assertThat(game.frames).isZero();
  }

  @Test
  void withOnErrorTheLoopGoesOnAndRepeatsNoStep() {
    List<Exception> reported = new ArrayList<>();
    IOException checked = new IOException();
    game.update =
        loop -> {
          if (game.updates % 10 == 5) {
            throw checked;
          }
        };
    LoopMetrics metrics = game.play(game.fixed(120).framesPerSecond(60).onError(reported::add), 1);
    assertThat(game.updates).isEqualTo(120);
    assertThat(reported).hasSize(12).containsOnly(checked);
    assertThat(metrics.errors()).isEqualTo(12);
  }

  @Test
  void stepsThatFailuresCutOffDoNotPileUp() {
    game.beforeFrame = throwing(boom);
    Loop loop = game.fixed(100).onError(exception -> {}).build();
    for (int i = 0; i < 1000; i++) {
      loop.advance(10 * MILLI);
    }
    game.beforeFrame = unused -> {};
    loop.advance(10 * MILLI);
    assertThat(game.updates).isEqualTo(26);
    assertThat(loop.metrics().droppedTime()).isEqualTo(Duration.ofMillis(9750));
  }

  @Test
  void anErrorStopsTheLoopWhateverThePolicy() {
    Error error = new StackOverflowError();
    game.render = throwing(error);
    assertThatThrownBy(game.fixed(60).onError(exception -> {}).build()::run).isSameAs(error);
    assertThat(game.stops).isEqualTo(1);
  }

  @Test
  void aHandlerThatThrowsStopsTheLoopAndLosesNeitherFailure() {
    IOException first = new IOException();
    game.render = throwing(first);
    Loop loop =
        game.fixed(60)
            .onError(
                exception -> {
                  throw boom;
                })
            .build();
    assertThatThrownBy(loop::run).isSameAs(boom).hasSuppressedException(first);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aFailureOnAnotherThreadIsNeverSilent(boolean onPool) {
    CompletableFuture<Throwable> uncaught = new CompletableFuture<>();
    ThreadFactory threads =
        task -> {
          Thread thread = new Thread(task);
          thread.setUncaughtExceptionHandler((where, failure) -> uncaught.complete(failure));
          return thread;
        };
    ScheduledExecutorService pool = Executors.newScheduledThreadPool(1, threads);
    game.render = throwing(boom);
    if (onPool) {
      game.fixed(60).build().start(pool);
    } else {
      game.fixed(60).build().start(threads);
    }
    assertThat(uncaught.join()).isSameAs(boom);
    pool.shutdownNow();
  }

  @Test
  void aStrategyThatThrowsIsReportedOnceAndReplacedByPark() {
    game.onStop = loop -> assertThat(loop.waitStrategy()).isEqualTo("park");
    game.play(
        game.fixed(60)
            .waitStrategy(
                nanos -> {
                  throw new NoClassDefFoundError("gone");
                }),
        1);
    assertThat(game.updates).isEqualTo(60);
    assertThat(log.lines).singleElement().asString().contains("WARNING", "replaced by \"park\"");
  }
}
