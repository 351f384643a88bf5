package dev.loopsmith;

/**
 * Watches a loop from outside the game. Give one to the builder's {@code listener} method.
 *
 * <p>Calls come on the loop's thread, so keep them short. A listener that throws is logged once,
 * and neither stops the game nor misses later calls.
 */
public interface LoopListener {
  /** Called after every frame. */
  default void onFrame(FrameTimings frame) {}

  /** Called after a frame whose lateness and work together took longer than a frame period. */
  default void onOverrun(FrameTimings frame, OverrunCause cause) {}

  /** Called once a metrics interval. */
  default void onMetrics(LoopMetrics metrics) {}

  /**
   * Called after each tick, when the state is whole, with that tick's number. It is not called when
   * a tick is run again or passed over.
   */
  default void onTick(long tick) {}

  /** Called for each finding of the builder's {@code verify} or of {@code -Dloopsmith.verify}. */
  default void onDifference(LoopDifference difference) {}

  /** Called once, when the loop has ended. */
  default void onStop() {}
}
