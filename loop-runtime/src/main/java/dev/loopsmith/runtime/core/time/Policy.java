package dev.loopsmith.runtime.core.time;

import dev.loopsmith.Timing;

/**
 * A timing policy: how far a frame plays, and in how many ticks. Times are game time in
 * nanoseconds.
 */
interface Policy {
  double NEVER = Double.POSITIVE_INFINITY;

  /** A measured step is at least one tick of the clock, give or take rounding. */
  double SHORTEST_STEP_NANOS = 0.5;

  /** Bounds a frame on a clock that stands still, where no time limit can. */
  double MOST_LATE_TICKS = 1_000_000;

  static Policy of(Timing timing, int maxFrameSkips, boolean smoothFrames) {
    if (timing == Timing.FIXED) {
      return new FixedPolicy(smoothFrames);
    } else if (timing == Timing.FRAME_SKIP) {
      return new FrameSkipPolicy(maxFrameSkips, smoothFrames);
    }
    return timing == Timing.VARIABLE ? new VariablePolicy() : new SemiFixedPolicy(smoothFrames);
  }

  /**
   * Says whether smoothing has found the display's period, and so takes the noise out of frames.
   */
  default void setLockedToDisplay(boolean locked) {}

  /** Returns how far a frame of this length plays, given how far time has come. */
  double horizon(double nowNanos, double frameNanos, RateProgress main);

  /** Returns where the next tick ends, for a policy that measures it. */
  default double measuredEnd(RateProgress main, double horizonNanos) {
    return NEVER;
  }

  long ticksDue(RateProgress main, double horizonNanos);

  /** Returns the most ticks in a frame that would owe this many if it were on time. */
  default double mostTicks(double ticksOnTime) {
    return ticksOnTime + MOST_LATE_TICKS;
  }

  default boolean hasOneTickAFrame() {
    return false;
  }

  default double alpha(RateProgress main) {
    return 1;
  }
}
