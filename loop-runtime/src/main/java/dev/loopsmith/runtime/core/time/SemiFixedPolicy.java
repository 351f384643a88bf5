package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.platform.Numbers;

/**
 * The frame's time, in slices of at most a step. Under a steady cadence, a sliver of a slice is
 * held for a later frame. Slivers add up if the display is a little slower than the steps, and are
 * then given back gently, since there is no alpha to hide a jump.
 */
final class SemiFixedPolicy implements Policy {
  /** A slice this short is rounding, however unsteady the frames are. */
  private static final double ROUNDING_NANOS = 1000;

  /** Where motion is kept even, the last two slices share a rest of under this part of a step. */
  private static final double SHORTEST_SLICE = 0.1;

  /** The share of a frame by which held time is given back. */
  private static final double EASING = 0.02;

  private static final double SMOOTH_EASING = 0.004;

  /** A frame of whole refresh periods has no noise to hide, so at most this share is held. */
  private static final double MOST_HELD_WHEN_LOCKED = 0.005;

  private final Cadence cadence = new Cadence();
  private final boolean smooth;
  private boolean locked;
  private double heldNanos;

  /** Whether too much was held, and no more will be until all of it has been played. */
  private boolean repaying;

  SemiFixedPolicy(boolean smooth) {
    this.smooth = smooth;
  }

  @Override
  public void setLockedToDisplay(boolean nowLocked) {
    locked = nowLocked;
  }

  @Override
  public double horizon(double nowNanos, double frameNanos, RateProgress main) {
    double wholeNanos = cadence.steadySteps(frameNanos / main.stepNanos()) * main.stepNanos();
    double steadyEndNanos = main.reachedNanos() + wholeNanos;
    double sliverNanos = nowNanos - steadyEndNanos;
    double slackNanos =
        cadence.isSettled() ? cadence.slackInSteps() * main.stepNanos() : ROUNDING_NANOS;
    boolean steady =
        wholeNanos > 0
            && (!locked || Math.abs(frameNanos - wholeNanos) < MOST_HELD_WHEN_LOCKED * frameNanos);
    repaying = heldNanos > 0 && (repaying || (steady && sliverNanos >= slackNanos));
    if (steady && !repaying && sliverNanos < slackNanos) {
      heldNanos = Math.max(0, sliverNanos);
      return Math.min(nowNanos, steadyEndNanos);
    }
    double easedNanos = heldNanos - frameNanos * (smooth ? SMOOTH_EASING : EASING);
    heldNanos = isEven() ? Math.max(0, easedNanos) : 0;
    return nowNanos - heldNanos;
  }

  /** Without smoothing, an unsteady frame shows a jump anyway, so it takes all that is held. */
  private boolean isEven() {
    return smooth || repaying;
  }

  @Override
  public double measuredEnd(RateProgress main, double horizonNanos) {
    double leftNanos = horizonNanos - main.reachedNanos();
    double restNanos = leftNanos - main.stepNanos();
    if (leftNanos < SHORTEST_STEP_NANOS) {
      return NEVER;
    } else if (restNanos <= 0) {
      return horizonNanos;
    }
    boolean sliver =
        restNanos >= SHORTEST_STEP_NANOS && restNanos < SHORTEST_SLICE * main.stepNanos();
    return main.reachedNanos() + (sliver && isEven() ? leftNanos / 2 : main.stepNanos());
  }

  @Override
  public long ticksDue(RateProgress main, double horizonNanos) {
    double leftNanos = horizonNanos - main.reachedNanos() - SHORTEST_STEP_NANOS;
    return Math.max(0, Numbers.toLong(Math.ceil(leftNanos / main.stepNanos())));
  }
}
