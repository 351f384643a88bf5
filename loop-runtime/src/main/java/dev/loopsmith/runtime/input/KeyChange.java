package dev.loopsmith.runtime.input;

import org.jspecify.annotations.Nullable;

/** An input that says that a key went down or came up. It can be recorded. */
public final class KeyChange {
  private final int code;
  private final boolean down;

  /** Makes one, as a test or a computer player might. A host uses an {@link InputFeed}. */
  public KeyChange(int code, boolean down) {
    this.code = code;
    this.down = down;
  }

  /** Returns the host's own code of the key, such as {@code KeyEvent.VK_SPACE}. */
  public int code() {
    return code;
  }

  /** Returns true for a press, and false for a release. */
  public boolean down() {
    return down;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof KeyChange
        && ((KeyChange) other).code == code
        && ((KeyChange) other).down == down;
  }

  @Override
  public int hashCode() {
    return 2 * code + (down ? 1 : 0);
  }

  @Override
  public String toString() {
    return "KeyChange[code=" + code + ", down=" + down + "]";
  }
}
