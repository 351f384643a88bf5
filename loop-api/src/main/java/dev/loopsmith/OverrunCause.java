package dev.loopsmith;

/** What took the most time in a frame that overran. */
public enum OverrunCause {
  /** The wait for the frame ended late: the timer, another process or a garbage collection. */
  WAKING_LATE,

  /** Tasks given to {@link Loop#execute}. */
  TASKS,

  /** The {@link BeforeFrame} hooks. */
  BEFORE_FRAME,

  /** The {@link Update} hooks. */
  UPDATES,

  /** The {@link Render} hooks. */
  RENDERING
}
