package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;

/** Refuses what would change the game on this peer alone. Any thread may call it. */
class PeerRules implements Supervisor {
  final Play play;

  PeerRules(Play play) {
    this.play = play;
  }

  @Override
  public final boolean allowsInput() {
    if (!play.inputs.isClosed()) {
      throw notShared("An input was sent", "Give it to rollback().submit() on every peer");
    }
    return true;
  }

  @Override
  public final void checkChange(String subject, String deed) {
    if (play.isBetweenSteps()) {
      throw notShared(subject + " " + deed, "Submit an input whose hook does that");
    }
  }

  @Override
  public final void checkRateChange() {
    checkChange("The update rate", "was set");
  }

  private IllegalStateException notShared(String deed, String fix) {
    return new IllegalStateException(
        deed
            + " outside a tick of "
            + play.name()
            + ", which is under rollback, so the other players would not have it. "
            + fix);
  }
}
