package dev.loopsmith.runtime.input;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An input that says how a key or the pointer stands, though the player has done nothing. An {@link
 * InputFeed} sends it after the game has gone back. It can be recorded.
 *
 * <p>{@link InputState} takes it, and makes no edge of it. A game that keeps the keys itself may
 * take it too, to learn of those that are still held.
 */
public final class QuietChange {
  private final @Nullable KeyChange key;
  private final @Nullable PointerChange pointer;

  /** Makes one, as a test might. A feed gives either a key or the pointer. */
  public QuietChange(@Nullable KeyChange key, @Nullable PointerChange pointer) {
    this.key = key;
    this.pointer = pointer;
  }

  /** Returns how a key stands, or null if this is not about a key. */
  public @Nullable KeyChange key() {
    return key;
  }

  /** Returns how the pointer stands, or null if this is not about the pointer. */
  public @Nullable PointerChange pointer() {
    return pointer;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof QuietChange
        && Objects.equals(((QuietChange) other).key, key)
        && Objects.equals(((QuietChange) other).pointer, pointer);
  }

  @Override
  public int hashCode() {
    return Objects.hash(key, pointer);
  }

  @Override
  public String toString() {
    return "QuietChange[key=" + key + ", pointer=" + pointer + "]";
  }
}
