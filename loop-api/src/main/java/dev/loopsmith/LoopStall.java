package dev.loopsmith;

import java.time.Duration;

/**
 * A frame that is taking too long, as a watchdog saw it while it was still running. A loop's ending
 * counts as one more frame: its last tasks and inputs, and {@link OnStop}. Ask for these with the
 * builder's {@code onStall}. Only Loopsmith implements it.
 */
public interface LoopStall {
  /** Returns the tick under way; between ticks, the next. */
  long tick();

  /**
   * Returns the part of the frame that is running. Listeners and metrics count as rendering, and
   * the ending as {@link OverrunCause#TASKS}.
   */
  OverrunCause phase();

  /** Returns how long the frame had been running. */
  Duration duration();

  /** Returns the stack of the loop's thread, innermost call first. */
  StackTraceElement[] stackTrace();
}
