package dev.loopsmith.runtime.input;

import org.jspecify.annotations.Nullable;

/**
 * An input that tells apart keys that share a code, such as the two Shift keys. It can be recorded.
 *
 * <p>A {@link KeyChange} says that the first of them went down, or that the last came up. This says
 * so of each one. A press comes before its {@code KeyChange}, and a release after it.
 */
public final class LocatedKeyChange {
  private final int code;
  private final int location;
  private final boolean down;

  /** Makes one, as a test might. A host uses {@link InputFeed#keyAt}. */
  public LocatedKeyChange(int code, int location, boolean down) {
    this.code = code;
    this.location = location;
    this.down = down;
  }

  /** Returns the host's own code of the key, such as {@code KeyEvent.VK_SHIFT}. */
  public int code() {
    return code;
  }

  /** Returns the host's own number for where it is, such as {@code KeyEvent.KEY_LOCATION_LEFT}. */
  public int location() {
    return location;
  }

  /** Returns true for a press, and false for a release. */
  public boolean down() {
    return down;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LocatedKeyChange
        && ((LocatedKeyChange) other).code == code
        && ((LocatedKeyChange) other).location == location
        && ((LocatedKeyChange) other).down == down;
  }

  @Override
  public int hashCode() {
    return 2 * (31 * code + location) + (down ? 1 : 0);
  }

  @Override
  public String toString() {
    return "LocatedKeyChange[code=" + code + ", location=" + location + ", down=" + down + "]";
  }
}
