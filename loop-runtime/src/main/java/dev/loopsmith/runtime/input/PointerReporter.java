package dev.loopsmith.runtime.input;

import dev.loopsmith.runtime.input.Release.Standing;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Does a {@link Reporter}'s work for the pointer. Each change tells of every button, so one whose
 * release is held back must stay down in the changes that hooks get meanwhile.
 *
 * <p>A stale button is one that only the saved game has down. Each method returns the pointer that
 * the saved game will believe in once it has had the inputs.
 */
final class PointerReporter {
  private final Suspects suspects;
  private final BiConsumer<QuietChange, List<Object>> quietly;

  /** Null until the pointer has been heard of. It never goes back. */
  private @Nullable PointerChange told;

  PointerReporter(Suspects suspects, BiConsumer<QuietChange, List<Object>> quietly) {
    this.suspects = suspects;
    this.quietly = quietly;
  }

  /** Brings the saved game up to what was last told, as far as the suspects allow. */
  @Nullable PointerChange catchUp(
      @Nullable PointerChange believed, int nextButtons, boolean isUpset, List<Object> inputs) {
    PointerChange last = told;
    if (last == null) {
      return believed;
    }
    int believedButtons = believed == null ? 0 : believed.buttons();
    int stale = believedButtons & ~last.buttons();
    // A button that was let go meanwhile is no edge to a game that never had it down.
    int letGo = isUpset ? last.buttons() & ~nextButtons & ~believedButtons : 0;
    if (isUpset) {
      sayQuietly(last, inputs);
    }
    PointerChange held = withButtons(last, last.buttons() & ~letGo);
    boolean isOnlyRelease = stale != 0 && (held.buttons() & ~believedButtons) == 0;
    if (letGo == 0
        && (held.equals(believed) || !(isOnlyRelease || suspects.allows(Suspects.MOVE)))) {
      return believed;
    }
    int released = 0;
    for (int bit = 1; bit != 0; bit <<= 1) {
      released |= (stale & bit) != 0 && suspects.allows(Suspects.button(bit)) ? bit : 0;
    }
    if (letGo == 0 && stale != 0 && released == 0) {
      return believed;
    }
    PointerChange change = withButtons(held, held.buttons() | (stale & ~released));
    sayQuietly(change, inputs);
    send(change, held, inputs);
    noteReleases(letGo, change, false);
    noteReleases(released, change, true);
    if ((letGo | released) == 0) {
      suspects.released(Suspects.MOVE, change, true);
    }
    told = held;
    return change;
  }

  /** Tells of what the player has done. */
  @Nullable PointerChange tell(
      @Nullable PointerChange believed, @Nullable PointerChange next, List<Object> inputs) {
    if (next == null || next.equals(told)) {
      return believed;
    }
    PointerChange last = told == null ? withButtons(next, 0) : told;
    told = next;
    int stale = believed == null ? 0 : believed.buttons() & ~last.buttons() & ~next.buttons();
    int waiting = having(Standing.SUSPECT, stale);
    if (waiting != 0 && next.buttons() == last.buttons()) {
      // The release will bring the place, and hooks that are not saved get no false press.
      sayQuietly(next, inputs);
      return believed;
    }
    // A hook that was caught may not be saved, and so may see no release in the real pointer.
    int risked = 0;
    for (int bit = 1; bit != 0; bit <<= 1) {
      risked |= (stale & bit) != 0 && isCaughtOnlyOnce(Suspects.button(bit)) ? bit : 0;
    }
    int kept = stale & ~risked & ~having(Standing.FREE, stale);
    PointerChange change = withButtons(next, next.buttons() | kept);
    if (kept != 0) {
      sayQuietly(withButtons(last, last.buttons() | kept), inputs);
    }
    send(change, next, inputs);
    for (int bit = 1; bit != 0; bit <<= 1) {
      if ((next.buttons() & ~last.buttons() & bit) != 0) {
        suspects.pressed(Suspects.button(bit));
      }
    }
    int released = last.buttons() & ~next.buttons();
    noteReleases(released, change, false);
    noteReleases(risked, change, true);
    if ((released | risked) == 0) {
      suspects.released(Suspects.MOVE, change, false);
    } else {
      suspects.forget(Suspects.MOVE);
    }
    return withButtons(next, next.buttons() | (stale & ~risked));
  }

  private boolean isCaughtOnlyOnce(long button) {
    return suspects.standingOf(button) == Standing.CAUGHT && !suspects.wasMadeUp(button);
  }

  private int having(Standing standing, int buttons) {
    int found = 0;
    for (int bit = 1; bit != 0; bit <<= 1) {
      if ((buttons & bit) != 0 && suspects.standingOf(Suspects.button(bit)) == standing) {
        found |= bit;
      }
    }
    return found;
  }

  private void noteReleases(int buttons, PointerChange change, boolean isMadeUp) {
    for (int bit = 1; bit != 0; bit <<= 1) {
      if ((buttons & bit) != 0) {
        suspects.released(Suspects.button(bit), change, isMadeUp);
      }
    }
  }

  /** An input state must end with the real buttons, whatever hooks are told. */
  private void send(PointerChange change, PointerChange real, List<Object> inputs) {
    inputs.add(change);
    if (!change.equals(real)) {
      sayQuietly(real, inputs);
    }
  }

  private void sayQuietly(PointerChange pointer, List<Object> inputs) {
    quietly.accept(new QuietChange(null, pointer), inputs);
  }

  private static PointerChange withButtons(PointerChange place, int buttons) {
    return buttons == place.buttons() ? place : new PointerChange(place.x(), place.y(), buttons);
  }
}
