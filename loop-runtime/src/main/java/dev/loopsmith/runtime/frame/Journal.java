package dev.loopsmith.runtime.frame;

import org.jspecify.annotations.Nullable;

/**
 * Where a tick's rate and inputs come from, and who is told of them: the game itself, or a file.
 */
public interface Journal {
  /** Brings the timeline up to date for its next instant. Returns false if there are no more. */
  boolean prepareInstant();

  /** Says that an instant has been taken, and whether it is a tick. */
  default void instantBegan(boolean tick) {}

  /** Returns the next of this tick's inputs, if it has any left. */
  @Nullable Object nextInput(long tick);

  default void tickEnded(long tick) {}

  /** Says that there will be no more ticks. The last inputs may still be asked for. */
  default void ticksEnded() {}

  default void close() {}

  /** Returns whether inputs and changes of rate from outside a tick count. */
  default boolean isLive() {
    return true;
  }
}
