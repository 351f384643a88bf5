package dev.loopsmith;

/** How a loop turns the time that has passed into calls of its {@link Update} hooks. */
public enum Timing {
  /** As many equal steps as are due. Repeatable; alpha is the progress into the next step. */
  FIXED,

  /** One update a frame with the measured time, or none if that is zero. Alpha is 1. */
  VARIABLE,

  /** The measured time, cut into slices of at most one step. Alpha is 1. */
  SEMI_FIXED,

  /**
   * One equal step a frame, and up to {@link LoopConfig#maxFrameSkips()} more while behind. Frames
   * run at the update rate and alpha is 1.
   */
  FRAME_SKIP
}
