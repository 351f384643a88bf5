package dev.loopsmith.runtime.core.frame;

/** Hears of the moments that matter to rollback. For the loop's thread. */
public interface Corrections {
  /** The start hooks are over. */
  default void started() {}

  /** A frame's steps are about to begin. Returns whether it went back and ran some again. */
  default boolean correct() {
    return false;
  }

  /** The journal is about to be asked for the next instant. */
  default void settle() {}

  /**
   * An instant has been taken. Returns whether its hooks are to run. Verifying's runs do not count.
   */
  default boolean beginInstant(boolean isTick) {
    return true;
  }

  /** That instant is over, with its changes of scene. */
  void endInstant(boolean wasTick);

  /** No other hook has run since that instant. Returns whether it threw, and has been undone. */
  default boolean undoFailure() {
    return false;
  }

  /** The last inputs and the stop hooks are next. It may be called twice. */
  default void end() {}
}
