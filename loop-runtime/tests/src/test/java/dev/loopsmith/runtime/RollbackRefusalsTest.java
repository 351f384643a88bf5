package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.Timing;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

/** What rollback refuses: of strangers, and of the game. */
class RollbackRefusalsTest {
  private final Bout game = new Bout();
  private final Loop loop = game.builder(8).build();
  private final LoopRollback rollback = loop.rollback();

  @Test
  void anInputForAConfirmedTickIsRefused() {
    rollback.confirm(5);
    rollback.confirm(2);
    for (long tick : new long[] {5, 0, -1, Long.MIN_VALUE}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rollback.submit(1, tick, "late"))
          .withMessageContaining("player 1 for tick " + tick)
          .withMessageContaining("up to 5 are confirmed");
    }
    rollback.submit(1, 6, "just");
    play(loop, 8);
    assertThat(game.heard).containsExactly("6 just");
  }

  @Test
  void anInputAbsurdlyFarAheadIsRefusedAndTheFurthestThatIsNotArrives() {
    play(loop, 5);
    for (long tick : new long[] {10_006, Long.MAX_VALUE}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rollback.submit(1, tick, "far"))
          .withMessageContaining("too far ahead: the next tick is 5");
    }
    rollback.submit(1, 3, "near");
    rollback.submit(1, 10_005, "far");
    rollback.confirm(20_000);
    play(loop, 10_020);
    assertThat(game.heard).containsExactly("3 near", "10005 far");
  }

  @Test
  void aFloodIsRefusedAndLeavesRoomForOthersAndForLater() {
    for (int count = 0; count < 10_000; count++) {
      rollback.submit(1, count % 2, "flood");
    }
    assertThatThrownBy(() -> rollback.submit(1, 7, "more"))
        .isInstanceOf(RejectedExecutionException.class)
        .hasMessageContaining("player 1")
        .hasMessageContaining("10,000");
    rollback.submit(0, 1, "other");
    game.inUpdate = same -> loop.send("own");
    rollback.confirm(0);
    play(loop, 2);
    rollback.submit(1, 7, "more");
    assertThat(game.heard).hasSize(10_002).contains("1 other", "1 own");
  }

  @Test
  void aPlayerOrATypeThatCannotBeIsRefused() {
    for (int player : new int[] {-1, 256}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rollback.submit(player, 0, "who"))
          .withMessage("player is " + player + ", but must be from 0 to 255");
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rollback.submit(0, 0, 1.5))
        .withMessageContaining("takes a java.lang.Double");
    assertThatNullPointerException().isThrownBy(() -> rollback.submit(0, 0, null));
  }

  @Test
  void onceTheLoopHasEndedWhatStillArrivesIsIgnored() {
    rollback.confirm(1);
    play(loop, 4);
    loop.close();
    rollback.submit(0, 0, "late");
    rollback.confirm(3);
    assertThat(loop.send("late")).isEqualTo(-1);
    assertThat(rollback.finalTick()).isOne();
  }

  @Test
  void whatOtherPlayersWouldNotHaveIsRefused() {
    game.onStart = same -> loop.setUpdatesPerSecond(100);
    play(loop, 1);
    assertThatIllegalStateException()
        .isThrownBy(() -> loop.send("mine"))
        .withMessageContaining("rollback().submit()");
    assertThatIllegalStateException()
        .isThrownBy(() -> loop.setUpdatesPerSecond(10))
        .withMessageContaining("the other players would not have it");
    assertThatIllegalStateException()
        .isThrownBy(() -> loop.time().afterTicks(5, () -> {}))
        .withMessageStartingWith("A timer was set outside a tick");
    LoopSnapshot snapshot = loop.history().snapshot();
    assertThatIllegalStateException()
        .isThrownBy(() -> loop.history().restore(snapshot))
        .withMessageContaining("under rollback");
    assertThatIllegalStateException()
        .isThrownBy(() -> loop.history().seek(0))
        .withMessageContaining("under rollback");
    play(loop, 1);
    assertThat(loop.time().seconds()).isEqualTo(game.ticks * 0.01);
  }

  @Test
  void onlyATickOrAStopHookCancelsATimer() {
    LoopTimer first = loop.time().everyTicks(1, () -> {});
    LoopTimer second = loop.time().everyTicks(1, () -> {});
    rollback.confirm(9);
    play(loop, 1);
    assertThatIllegalStateException()
        .isThrownBy(first::cancel)
        .withMessageStartingWith("A timer was cancelled outside a tick");
    assertThat(first.isPending()).isTrue();
    game.inUpdate = same -> first.cancel();
    game.onStop = same -> game.held = second.cancel();
    play(loop, 1);
    assertThat(first.isPending()).isFalse();
    loop.close();
    assertThat(game.held).isEqualTo(true);
  }

  @Test
  void aTickCannotSubmitSinceEachOfItsRunsWould() {
    game.inUpdate = same -> rollback.submit(0, 5, "bot");
    rollback.confirm(0);
    assertThatIllegalStateException()
        .isThrownBy(() -> play(loop, 1))
        .withMessageContaining("Submit from @BeforeFrame, or use send()");
  }

  @Test
  void onlyTheLastThousandFinalTicksHaveAChecksum() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rollback.checksum(-1))
        .withMessageContaining("none is yet");
    rollback.confirm(1199);
    play(loop, 201);
    long early = rollback.checksum(200);
    play(loop, 1005);
    assertThat(rollback.checksum(200)).isEqualTo(early).isNotEqualTo(rollback.checksum(1199));
    for (long tick : new long[] {199, 1200}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> rollback.checksum(tick))
          .withMessageContaining("now 200 to 1199");
    }
  }

  @Test
  void theBuilderRefusesWhatCannotWork() {
    for (int window : new int[] {-1, 1001}) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> game.builder(window))
          .withMessageContaining("from 0 to 1,000");
    }
    for (Timing timing : List.of(Timing.VARIABLE, Timing.SEMI_FIXED)) {
      assertThatIllegalStateException()
          .isThrownBy(() -> new Game().builder(timing, 50).rollback(8))
          .withMessageContaining("FIXED or FRAME_SKIP");
    }
    assertThatIllegalStateException()
        .isThrownBy(new Game().fixed(50).build()::rollback)
        .withMessageContaining("Give its builder rollback(ticks)");
  }

  @Test
  void aStateThatCannotBeSavedStopsTheLoopWhateverItsErrorPolicy() {
    Loop lenient = game.builder(8).onError(failure -> {}).build();
    play(lenient, 2);
    game.inUpdate = same -> game.held = new SplittableRandom();
    assertThatIllegalStateException()
        .isThrownBy(() -> play(lenient, 1))
        .withMessageContaining("held is a java.util.SplittableRandom");
  }
}
