package dev.loopsmith.runtime.rewind.flow;

/** When code runs. */
public enum Stage {
  /** In a tick, or in a part's start or stop hook. */
  TICK,

  /** In a constructor or a start hook of the game's, or as a class is initialized. */
  SET_UP,

  /** Between ticks. */
  FRAME,

  /** In a method such as {@code main}, which may also do much that has no bearing on the game. */
  LAUNCH
}
