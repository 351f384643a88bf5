package dev.loopsmith.runtime.input;

import org.jspecify.annotations.Nullable;

/**
 * Finds the keys whose release makes a game go back. If such a key is down in the restored game,
 * releasing it there would make the game go back for ever.
 *
 * <p>A key is guilty if its hook asks to go back. If the game asks later in the tick, all that were
 * released in it are suspects. Each is then released alone, after a tick that has not asked, and is
 * guilty if the game goes to the same tick again. It is all forgotten at the key's next press.
 */
final class Suspects {
  private Keys suspects = Keys.NONE;
  private Keys guilty = Keys.NONE;

  /** The latest tick that feeds have told of, until the game goes back. */
  private long tick = -1;

  private Keys releasedInTick = Keys.NONE;

  /** The suspect that was released alone in that tick, if any. */
  private Keys onTrial = Keys.NONE;

  private boolean asked;
  private boolean pointerAsked;
  private boolean pointerIsGuilty;
  private boolean followsCalmTick;
  private long lastDestination = -1;

  /** Takes note that a feed is giving inputs to this tick. */
  void beginTick(long number) {
    if (number != tick) {
      followsCalmTick = tick >= 0 && !asked;
      tick = number;
      releasedInTick = Keys.NONE;
      onTrial = Keys.NONE;
      asked = false;
    }
  }

  /** Takes note of an input that the tick is given. */
  void sent(Object input) {
    if (input instanceof KeyChange) {
      sent(((KeyChange) input).code(), ((KeyChange) input).down());
    } else if (input instanceof LocatedKeyChange) {
      sent(((LocatedKeyChange) input).code(), ((LocatedKeyChange) input).down());
    }
  }

  private void sent(int code, boolean down) {
    if (down) {
      suspects = suspects.with(code, false);
      guilty = guilty.with(code, false);
    } else {
      releasedInTick = releasedInTick.with(code, true);
    }
  }

  /** Returns whether this tick may have a release that the player has not made just now. */
  boolean allowsRelease(int code) {
    if (guilty.has(code)) {
      return false;
    } else if (suspects.has(code) && followsCalmTick && onTrial.isEmpty()) {
      onTrial = onTrial.with(code, true);
    }
    return !suspects.has(code) || onTrial.has(code);
  }

  /** Returns whether the last going back was not the work of a hook for the pointer. */
  boolean allowsPointer() {
    return !pointerIsGuilty;
  }

  /** Returns whether each of these keys that is not really down will never be released. */
  boolean areAllGuilty(Keys believed, Keys real) {
    for (int code : believed.toArray()) {
      if (!real.has(code) && !guilty.has(code)) {
        return false;
      }
    }
    return true;
  }

  void askedToGoBack(@Nullable Object delivering) {
    asked = true;
    pointerAsked = delivering instanceof PointerChange;
    if (delivering instanceof KeyChange && !((KeyChange) delivering).down()) {
      guilty = guilty.with(((KeyChange) delivering).code(), true);
    } else if (delivering instanceof LocatedKeyChange && !((LocatedKeyChange) delivering).down()) {
      guilty = guilty.with(((LocatedKeyChange) delivering).code(), true);
    } else if (delivering == null) {
      releasedInTick.forEachNotIn(suspects, code -> suspects = suspects.with(code, true));
    }
  }

  void wentBack(long destination) {
    if (asked && destination == lastDestination) {
      onTrial.forEachNotIn(guilty, code -> guilty = guilty.with(code, true));
    }
    lastDestination = destination;
    pointerIsGuilty = pointerAsked;
    pointerAsked = false;
    tick = -1;
    onTrial = Keys.NONE;
  }
}
