package dev.loopsmith.runtime;

import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.loopsmith.Loop;
import java.time.Duration;

/** Changes what a game holds in a tick, and seeks to before it. */
final class Undoing {
  private Undoing() {}

  static void undo(Object held, Runnable change) {
    Quest game = new Quest();
    game.held = held;
    Loop loop = game.builder().keepHistory(Duration.ofSeconds(1)).build();
    Quest.play(loop, 2);
    game.inUpdate = unused -> change.run();
    Quest.play(loop, 1);
    loop.history().seek(2);
    loop.advance(0);
  }

  static void assertCannotUndo(Object held, Runnable change, String fix) {
    assertThatIllegalStateException()
        .isThrownBy(() -> undo(held, change))
        .withMessageContainingAll("held is a " + held.getClass().getName(), fix);
  }

  static long checksumOf(Object held) {
    Bout game = new Bout();
    game.held = held;
    Loop loop = game.builder(0).build();
    loop.rollback().confirm(0);
    Bout.play(loop, 1);
    return loop.rollback().checksum(0);
  }
}
