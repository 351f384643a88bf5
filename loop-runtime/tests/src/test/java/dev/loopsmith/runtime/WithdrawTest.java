package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Bout.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Inputs that are taken back before their tick is confirmed. */
class WithdrawTest {
  private final Bout game = new Bout();
  private final Loop loop = game.builder(8).build();
  private final LoopRollback rollback = loop.rollback();

  @Test
  void aServerMovesALateInputFromTick2ToTick4() {
    rollback.submit(1, 2, "shot");
    play(loop, 6);
    rollback.withdraw(1, 2);
    rollback.submit(1, 4, "shot");
    rollback.confirm(5);
    loop.advance(0);

    Bout served = new Bout();
    Loop server = served.builder(0).build();
    server.rollback().submit(1, 4, "shot");
    server.rollback().confirm(5);
    play(server, 6);
    assertThat(game.heard).containsExactly("4 shot").isEqualTo(served.heard);
    assertThat(rollback.checksum(5)).isEqualTo(server.rollback().checksum(5));
  }

  @Test
  void onlyThatPlayersInputsGoAndOnlyAChangeOfThePastGoesBack() {
    for (int player : new int[] {2, 1, 0, 1}) {
      rollback.submit(player, 3, "of " + player);
    }
    play(loop, 2);
    rollback.withdraw(1, 3);
    rollback.withdraw(1, 0);
    rollback.withdraw(0, 3 + 16);
    rollback.withdraw(0, Long.MAX_VALUE);
    play(loop, 2);
    assertThat(game.heard).containsExactly("3 of 0", "3 of 2");
    assertThat(rollback.rollbacks()).isZero();
  }

  @Test
  void aWithdrawnInputNoLongerCountsTowardThePlayersLimit() {
    for (int input = 0; input < 10_000; input++) {
      rollback.submit(1, 0, "flood");
    }
    rollback.withdraw(1, 0);
    rollback.submit(1, 0, "one");
    play(loop, 1);
    assertThat(game.heard).containsExactly("0 one");
  }

  @Test
  void aConfirmedTickAnUnknownPlayerAndAStepAreRefused() {
    List<Throwable> thrown = new ArrayList<>();
    game.inUpdate = same -> thrown.add(catchThrowable(() -> rollback.withdraw(0, 5)));
    play(loop, 1);
    assertThat(thrown).singleElement().isInstanceOf(IllegalStateException.class);
    rollback.confirm(2);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> rollback.withdraw(0, 2))
        .withMessageContaining("up to 2 are confirmed");
    assertThatIllegalArgumentException().isThrownBy(() -> rollback.withdraw(256, 3));
  }
}
