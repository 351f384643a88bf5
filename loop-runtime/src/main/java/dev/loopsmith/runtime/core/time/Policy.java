package dev.loopsmith.runtime.core.time;

import dev.loopsmith.Timing;

/**
 * A timing policy: how far a frame plays, and in how many ticks. Times are game time in
 * nanoseconds.
 */
public abstract class Policy {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /** A measured step is at least one tick of the clock, give or take rounding. */
  static final double SHORTEST_STEP_NANOS = 0.5;

  /** Bounds a frame on a clock that stands still, where no time limit can. */
  private static final double MOST_LATE_TICKS = 1_000_000;

  Policy() {}

  public static Policy of(Timing timing, int maxFrameSkips, boolean smoothFrames) {
    switch (timing) {
      case FIXED:
        return new FixedPolicy(smoothFrames);
      case VARIABLE:
        return new VariablePolicy();
      case SEMI_FIXED:
        return new SemiFixedPolicy(smoothFrames);
      case FRAME_SKIP:
        return new FrameSkipPolicy(maxFrameSkips, smoothFrames);
    }
    throw new AssertionError(timing);
  }

  /**
   * Says whether smoothing has found the display's period, and so takes the noise out of frames.
   */
  void setLockedToDisplay(boolean locked) {}

  /** Returns how far a frame of this length plays, given how far time has come. */
  abstract double horizon(double nowNanos, double frameNanos, RateProgress main);

  /** Returns where the next tick ends, for a policy that measures it. */
  double measuredEnd(RateProgress main, double horizonNanos) {
    return NEVER;
  }

  abstract long ticksDue(RateProgress main, double horizonNanos);

  /** Returns the most ticks in a frame that would owe this many if it were on time. */
  double mostTicks(double ticksOnTime) {
    return ticksOnTime + MOST_LATE_TICKS;
  }

  boolean hasOneTickAFrame() {
    return false;
  }

  double alpha(RateProgress main) {
    return 1;
  }
}
