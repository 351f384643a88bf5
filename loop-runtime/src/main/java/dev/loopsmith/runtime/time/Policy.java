package dev.loopsmith.runtime.time;

import dev.loopsmith.Timing;

/** A timing policy: where the main steps of a frame end. Times are game time in nanoseconds. */
public abstract class Policy {
  static final double NEVER = Double.POSITIVE_INFINITY;

  /** A measured step is at least one tick of the clock, give or take rounding. */
  static final double SHORTEST_STEP_NANOS = 0.5;

  /** Bounds a frame on a clock that stands still, where no time limit can. */
  private static final double MOST_LATE_STEPS = 1_000_000;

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

  abstract Policy copy();

  /** Returns how far a frame of this length plays, given how far time has come. */
  abstract double horizon(double nowNanos, double frameNanos, Steps main);

  /** Returns where the next main step ends, in a frame that may not go past a limit. */
  abstract double nextEnd(Steps main, double limitNanos);

  abstract void take(Steps main, double endNanos);

  abstract long stepsDue(Steps main, double horizonNanos);

  /** Returns the most main steps in a frame that would owe this many if it were on time. */
  double mostSteps(double stepsOnTime) {
    return stepsOnTime + MOST_LATE_STEPS;
  }

  /** Returns the most steps that a frame gets at unlimited speed, on a clock that stands still. */
  int mostUnlimitedSteps() {
    return 1000;
  }

  /** Returns whether a frame that is cut short still gets a main step, of the time so far. */
  boolean stepsInEveryFrame() {
    return false;
  }

  double alpha(Steps main) {
    return 1;
  }
}
