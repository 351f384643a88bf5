package dev.loopsmith.runtime.input;

import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.control.InputWatcher;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.played.RunningParts;
import org.jspecify.annotations.Nullable;

/**
 * Follows each player's keys and pointer for a whole loop, so that each {@link InputState} has them
 * though it is paused or starts late. It goes by the inputs alone, so a replay and a peer do the
 * same.
 */
final class Hands implements InputWatcher {
  final Suspects suspects = new Suspects();

  private final Play play;
  private final RunningParts parts;
  private boolean hasInputState;
  private boolean gameAsked;
  private long upsets;

  private Hands(Play play) {
    this.play = play;
    parts = play.played.parts();
  }

  /** Returns those of a loop. Any thread may ask. */
  static Hands of(Play play) {
    synchronized (play.inputs) {
      Hands hands = (Hands) play.inputs.watcher();
      if (hands == null) {
        hands = new Hands(play);
        play.inputs.setWatcher(hands);
      }
      return hands;
    }
  }

  /** Returns what is held, to an input state that starts. It is null for the game's first. */
  @Nullable Devices join(int player) {
    hasInputState = true;
    Holdings held = held();
    if (held == null) {
      beginFollowing();
      upsets++;
    }
    return held == null ? null : held.of(player);
  }

  void beginFollowing() {
    setHeld(Holdings.NOTHING);
  }

  boolean hasInputState() {
    return hasInputState;
  }

  /** Counts the times that the game may have lost track of what its feeds have told it. */
  long upsets() {
    return upsets;
  }

  /** It goes back with the game. */
  @Nullable Holdings held() {
    return (Holdings) play.played.reported().of(this);
  }

  private void setHeld(Holdings held) {
    play.played.setReported(play.played.reported().with(this, held));
  }

  @Override
  public void delivered(Object input) {
    if (input instanceof KeyChange) {
      follow((KeyChange) input, null);
    } else if (input instanceof PointerChange) {
      follow(null, (PointerChange) input);
    } else if (input instanceof QuietChange) {
      follow(((QuietChange) input).key(), ((QuietChange) input).pointer());
    }
  }

  /** This changes nothing in an input state whose hook has had the input. */
  private void follow(@Nullable KeyChange key, @Nullable PointerChange pointer) {
    Holdings held = held();
    if (held == null) {
      return;
    }
    int player = play.inputs.player();
    setHeld(held.with(player, key, pointer));
    for (int field = 0; field < parts.fieldCount(); field++) {
      Object part = parts.runningIn(field);
      if (part instanceof InputState) {
        ((InputState) part).follow(player, key, pointer);
      }
    }
  }

  @Override
  public void askedToGoBack() {
    gameAsked = true;
    suspects.askedToGoBack(play.inputs.delivering());
  }

  /** A restore by a task or a frame's hook happens at once, with no asking. */
  private boolean isBeforeSteps() {
    OverrunCause phase = play.position.phase();
    return phase == OverrunCause.TASKS || phase == OverrunCause.BEFORE_FRAME;
  }

  /** An edge that a slower rate was yet to see may be the very one that made it go back. */
  @Override
  public void wentBack() {
    upsets++;
    suspects.wentBack((gameAsked || isBeforeSteps()) && !play.inputs.wasAnySentFromOutside());
    gameAsked = false;
    for (int field = 0; field < parts.fieldCount() && held() != null; field++) {
      Object part = parts.runningIn(field);
      if (part instanceof InputState) {
        ((InputState) part).dropEdgesOfSteps();
      }
    }
  }
}
