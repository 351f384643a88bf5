package dev.loopsmith.runtime.frame;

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

  /** An instant has been taken, and none of its hooks has run. Verifying's runs do not count. */
  default void beginInstant(boolean isTick) {}

  /** That instant is over, with its changes of scene. */
  void endInstant(boolean wasTick);

  /** Returns whether a predicted step has thrown, and may have left the state half changed. */
  default boolean isStateInDoubt() {
    return false;
  }

  /** The last inputs and the stop hooks are next. It may be called twice. */
  default void end() {}
}
