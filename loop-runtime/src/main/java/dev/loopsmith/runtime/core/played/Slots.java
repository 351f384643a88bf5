package dev.loopsmith.runtime.core.played;

import org.jspecify.annotations.Nullable;

/**
 * Passes the values of a {@link Saved} object out, or back in. In saving, each method notes its
 * argument and returns it; in restoring, it returns what was noted.
 */
public interface Slots {
  boolean isRestoring();

  double real(double value);

  int count(int value);

  long whole(long value);

  boolean flag(boolean value);

  /** Passes a reference, whose object is state too. */
  <T> @Nullable T follow(@Nullable T value);

  /** Passes a reference, and leaves its object alone. It must be among the first 32. */
  <T> @Nullable T keep(@Nullable T value);
}
