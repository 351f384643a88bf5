package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.fail;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.Update;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a tick that was only predicted may not do: fail, stop or pause the game, or be recorded. */
class PredictionTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private final Bout game = new Bout();

  /** Does something in tick 2, unless an input has come by then. */
  private void unlessHeard(Game.Hook deed) {
    game.inUpdate =
        loop -> {
          if (loop.time().tick() == 2 && game.heard.isEmpty()) {
            deed.run(loop);
          }
        };
  }

  static Stream<Throwable> failures() {
    return Stream.of(new IOException(), new AssertionError(), new StackOverflowError());
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aFailureThatTheRealInputsDoNotCauseIsForgotten(Throwable failure) {
    unlessHeard(
        loop -> {
          throw failure;
        });
    Loop loop = game.builder(8).build();
    play(loop, 6);
    loop.rollback().submit(0, 1, "saved");
    loop.rollback().confirm(20);
    play(loop, 4);
    assertThat(game.ticks).isEqualTo(10);
    assertThat(loop.state()).isEqualTo(LoopState.RUNNING);
    assertThat(loop.metrics().errors()).isZero();
  }

  @Test
  void aRealFailureEndsTheGameInItsTickOnceThatIsConfirmedAndTheRecordingReachesIt() {
    Path file = folder.resolve("crash.replay");
    unlessHeard(
        loop -> {
          throw new IllegalStateException("real");
        });
    Loop loop = game.builder(8).record(file).build();
    play(loop, 6);
    loop.rollback().confirm(1);
    play(loop, 1);
    loop.rollback().confirm(4);
    assertThatIllegalStateException().isThrownBy(() -> play(loop, 1)).withMessage("real");
    assertThat(game.ticksAtStop).isEqualTo(3);
    assertThat(loop.rollback().finalTick()).isOne();

    game.ticks = 0;
    assertThatIllegalStateException()
        .isThrownBy(game.builder(8).replay(file).build()::run)
        .withMessage("real");
  }

  @Test
  void noUpdateFollowsATimerThatFailsInACorrection() {
    game.onStart = loop -> loop.time().afterTicks(2, () -> Objects.requireNonNull(game.held));
    Loop loop = game.builder(8).build();
    play(loop, 6);
    loop.rollback().confirm(4);
    assertThatNullPointerException().isThrownBy(() -> play(loop, 1));
    assertThat(game.ticksAtStop).isEqualTo(2);
  }

  @Test
  void theStopHookAfterARealFailureIsOutsideItsTick() {
    List<String> done = new ArrayList<>();
    unlessHeard(
        loop -> {
          loop.time().once("boom", () -> {});
          Objects.requireNonNull(game.held);
        });
    game.onStop =
        loop -> {
          loop.rollback().submit(0, 99, "bye");
          loop.time().once("boom", () -> done.add("once"));
          loop.time().whenFinal(() -> done.add("final"));
        };
    Loop loop = game.builder(8).build();
    play(loop, 5);
    loop.rollback().confirm(3);
    assertThatNullPointerException().isThrownBy(() -> play(loop, 1));
    assertThat(done).containsExactly("once", "final");
  }

  @Test
  void theErrorHandlerHearsOfARealFailureOnceAndInItsTick() {
    unlessHeard(
        loop -> {
          throw new IllegalStateException("real");
        });
    List<Integer> handledAt = new ArrayList<>();
    Loop loop = game.builder(8).onError(failure -> handledAt.add(game.ticks)).build();
    play(loop, 6);
    loop.rollback().submit(0, 4, "later");
    play(loop, 1);
    assertThat(handledAt).isEmpty();
    loop.rollback().confirm(20);
    play(loop, 5);
    assertThat(handledAt).containsExactly(3);
    assertThat(loop.metrics().errors()).isOne();
    assertThat(game.ticks).isEqualTo(12);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void noOtherHookSeesWhatAFailedPredictionLeftAndItsTicksPassWithTheGameStill(boolean inRerun) {
    game.held = "whole";
    game.inUpdate =
        loop -> {
          long tick = loop.time().tick();
          if (tick == 0) {
            loop.time().whenFinal(() -> Objects.requireNonNull(game.held));
          } else if (tick == 2 && game.heard.size() == 1) {
            game.held = null;
            throw new IllegalStateException("half done");
          }
        };
    game.inRender = loop -> Objects.requireNonNull(game.held);
    game.beforeFrame = game.inRender;
    Loop loop = game.builder(8).verify(difference -> fail("%s", difference)).build();
    play(loop, inRerun ? 4 : 0);
    loop.rollback().submit(0, 1, "doomed");
    loop.rollback().submit(0, 3, "later");
    for (int frame = inRerun ? 4 : 0; frame < 6; frame++) {
      play(loop, 1);
      assertThat(game.held).isEqualTo("whole");
    }
    loop.rollback().confirm(0);
    loop.rollback().submit(0, 4, "latest");
    play(loop, 1);
    assertThat(loop.time().tick()).isEqualTo(7);
    assertThat(game.ticks).isEqualTo(2);
    assertThat(game.heard).containsExactly("1 doomed");

    loop.rollback().submit(1, 2, "saved");
    play(loop, 1);
    assertThat(game.ticks).isEqualTo(8);
    assertThat(game.heard).containsExactly("1 doomed", "2 saved", "3 later", "4 latest");
  }

  @Test
  void aFailedTimerIsUndoneBeforeTheFrameDraws() {
    game.held = "whole";
    game.onStart =
        loop ->
            loop.time()
                .afterTicks(
                    1,
                    () -> {
                      game.held = null;
                      throw new IllegalStateException("half done");
                    });
    game.inRender = loop -> Objects.requireNonNull(game.held);
    play(game.builder(8).build(), 5);
    assertThat(game.frames).isEqualTo(5);
  }

  @Test
  void aFramesOwnFailureCountsWhileAFailedPredictionStands() {
    unlessHeard(loop -> Objects.requireNonNull(game.held));
    Loop loop = game.builder(8).build();
    play(loop, 5);
    game.beforeFrame =
        same -> {
          throw new IllegalStateException("timed out");
        };
    assertThatIllegalStateException().isThrownBy(() -> play(loop, 1)).withMessage("timed out");
  }

  @Test
  void aWrongPredictionIsCorrectedThoughItMakesEachFrameFail() {
    game.held = "ship";
    unlessHeard(loop -> game.held = null);
    game.beforeFrame = loop -> Objects.requireNonNull(game.held);
    Loop loop = game.builder(8).onError(failure -> {}).build();
    play(loop, 5);
    loop.rollback().submit(1, 1, "dodge");
    loop.rollback().confirm(50);
    play(loop, 15);
    assertThat(game.ticks).isEqualTo(20);
    assertThat(loop.metrics().errors()).isEqualTo(3);
  }

  @LoopConfig(updatesPerSecond = 50)
  static final class TwoRates {
    int ticks;
    int steps;

    @Update
    void tick() {
      ticks++;
    }

    @Update(perSecond = 120)
    void step(Loop loop) {
      if (++steps == 8) {
        loop.time().whenFinal(loop::stop);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 4, 7})
  void aFinalEffectOfAnotherRatesStepStopsTheGameBeforeTheNextTick(int predictedTicks) {
    TwoRates rates = new TwoRates();
    Loop loop = PredictionTest_TwoRatesLoop.builder(rates).clock(game.clock).rollback(8).build();
    play(loop, predictedTicks);
    loop.rollback().confirm(50);
    play(loop, 9);
    assertThat(List.of(rates.ticks, rates.steps)).containsExactly(3, 8);
    assertThat(loop.rollback().finalTick()).isEqualTo(2);
  }

  @Test
  void aSoundThatThrowsIsTriedAgainInTheFinalRun() {
    unlessHeard(loop -> loop.time().once("boom", () -> Objects.requireNonNull(game.held)));
    Loop loop = game.builder(8).build();
    play(loop, 5);
    loop.rollback().confirm(3);
    assertThatNullPointerException().isThrownBy(() -> play(loop, 1));
  }

  @Test
  void aStopOrAPauseThatWasOnlyPredictedNeverHappens() {
    List<String> tasks = new ArrayList<>();
    unlessHeard(
        loop -> {
          loop.execute(() -> tasks.add("run"));
          loop.pause();
          loop.stop();
        });
    Loop loop = game.builder(8).build();
    play(loop, 6);
    loop.rollback().submit(0, 2, "dodge");
    loop.rollback().confirm(20);
    play(loop, 4);
    assertThat(game.ticks).isEqualTo(10);
    assertThat(tasks).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aRealStopEndsTheGameAfterItsTickHoweverLateThatIsConfirmed(boolean asEffect) {
    unlessHeard(asEffect ? loop -> loop.time().whenFinal(loop::stop) : Loop::stop);
    Loop loop = game.builder(8).build();
    play(loop, 7);
    loop.rollback().confirm(5);
    play(loop, 2);
    assertThat(loop.state()).isEqualTo(LoopState.STOPPED);
    assertThat(game.ticksAtStop).isEqualTo(3);
    assertThat(loop.rollback().finalTick()).isEqualTo(2);
  }

  @Test
  void aLoopThatIsClosedEndsAfterItsLastConfirmedTickAndSoDoesItsRecording() {
    Path file = folder.resolve("closed.replay");
    Loop loop = game.builder(8).record(file).build();
    play(loop, 7);
    loop.rollback().submit(0, 2, "in");
    loop.rollback().submit(0, 4, "out");
    loop.rollback().confirm(3);
    loop.close();
    assertThat(game.ticksAtStop).isEqualTo(4);
    assertThat(game.heard).containsExactly("2 in");

    Bout replayed = new Bout();
    Loop replay = replayed.builder(8).replay(file).build();
    replay.rollback().submit(0, 1, "ignored");
    replay.run();
    assertThat(replayed.ticksAtStop).isEqualTo(4);
    assertThat(replayed.heard).containsExactly("2 in");
    assertThat(replay.rollback().checksum(3)).isEqualTo(loop.rollback().checksum(3));
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aLoopThatIsInterruptedInAPredictedTickEndsAfterItsLastFinalOne() {
    unlessHeard(
        loop -> {
          throw new InterruptedException();
        });
    Loop loop = game.builder(8).build();
    loop.rollback().confirm(0);
    loop.run();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(game.ticksAtStop).isOne();
  }

  @Test
  void aReplayWithRollbackInItsBuilderCanBeScrubbed() {
    Path file = folder.resolve("scrubbed.replay");
    Loop loop = game.builder(0).keepHistory(Duration.ofSeconds(1)).record(file).build();
    loop.rollback().submit(0, 50, "word");
    loop.rollback().confirm(99);
    play(loop, 100);
    loop.close();

    Loop replay = new Bout().builder(0).keepHistory(Duration.ofSeconds(1)).replay(file).build();
    for (long tick : new long[] {90, 40, 70}) {
      replay.history().seek(tick);
      play(replay, 1);
      assertThat(replay.rollback().finalTick()).isEqualTo(tick);
      assertThat(replay.rollback().checksum(tick)).isEqualTo(loop.rollback().checksum(tick));
    }
    replay.close();
  }
}
