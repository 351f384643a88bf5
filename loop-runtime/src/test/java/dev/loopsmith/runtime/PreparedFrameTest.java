package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;
import static dev.loopsmith.runtime.Game.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A thread that is awake just before a deadline prepares the frame early, and no game can tell. */
class PreparedFrameTest {
  private static final long TICK = MILLI / 4;

  private final Game game = new Game();
  private final List<String> calls = new ArrayList<>();
  private Loop loop;

  /** The clock is hidden in a lambda, so that the loop takes it for a real one. */
  private LoopMetrics play(
      Timing timing, boolean hasBeforeFrame, Map<Long, Consumer<Loop>> events) {
    game.hasBeforeFrame = hasBeforeFrame;
    Game.Hook onTheGrid = unused -> assertThat(game.clock.nanoTime() % (10 * MILLI)).isZero();
    game.beforeFrame = onTheGrid;
    game.update = onTheGrid;
    game.render =
        running -> {
          calls.add(game.clock.nanoTime() / MILLI + ":" + game.updatesInFrame);
          if (game.clock.nanoTime() >= 50 * MILLI) {
            running.stop();
          }
        };
    loop =
        game.builder(timing, 100)
            .clock(() -> game.clock.nanoTime())
            .waitStrategy(
                nanos -> {
                  game.clock.advance(TICK);
                  events.getOrDefault(game.clock.nanoTime(), unused -> {}).accept(loop);
                })
            .build();
    loop.run();
    return loop.metrics();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noHookRunsEarlyAndALateTaskStillComesFirst(boolean hasBeforeFrame) {
    play(
        Timing.FIXED,
        hasBeforeFrame,
        Map.of(
            20 * MILLI - TICK,
            running -> running.execute(() -> calls.add("task after " + game.updates))));
    assertThat(calls)
        .containsExactly("0:0", "10:1", "task after 1", "20:1", "30:1", "40:1", "50:1");
  }

  @ParameterizedTest
  @CsvSource({
    "FIXED, true",
    "FIXED, false",
    "VARIABLE, false",
    "SEMI_FIXED, false",
    "FRAME_SKIP, false"
  })
  void aLatePauseHoldsTheStepAndIsAccountedForExactly(Timing timing, boolean hasBeforeFrame) {
    LoopMetrics metrics =
        play(
            timing,
            hasBeforeFrame,
            Map.of(20 * MILLI - TICK, Loop::pause, 40 * MILLI - TICK, Loop::resume));
    assertThat(calls).contains("20:0", "30:0");
    assertThat(metrics.pausedTime()).isEqualTo(Duration.ofMillis(20));
    assertThat(metrics.gameTime()).isEqualTo(Duration.ofMillis(30));
    assertThat(metrics.updates()).isEqualTo(game.updates);
    assertThat(metrics.droppedTime()).isZero();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aLateTaskThatFailsEndsTheFrame(boolean hasBeforeFrame) {
    assertThatThrownBy(
            () ->
                play(
                    Timing.FIXED,
                    hasBeforeFrame,
                    Map.of(
                        20 * MILLI - TICK,
                        running ->
                            running.execute(
                                () -> {
                                  throw new IllegalStateException("boom");
                                }))))
        .hasMessage("boom")
        .hasNoSuppressedExceptions();
    assertThat(calls).containsExactly("0:0", "10:1");
    assertThat(loop.metrics().updates()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aStallInTheLastMomentsIsMeasuredAndCaughtUp(boolean hasBeforeFrame) {
    game.hasBeforeFrame = hasBeforeFrame;
    LoopMetrics metrics =
        game.play(
            game.fixed(100)
                .clock(() -> game.clock.nanoTime())
                .waitStrategy(
                    nanos ->
                        game.clock.advance(
                            game.clock.nanoTime() == 20 * MILLI - TICK
                                ? TICK + SECOND / 10
                                : TICK)),
            1);
    assertThat(metrics.wakeError().max()).isEqualTo(Duration.ofMillis(100));
    assertThat(metrics.frameTime().max()).isEqualTo(Duration.ofMillis(110));
    assertThat(metrics.gameTime()).isEqualTo(metrics.realTime());
  }
}
