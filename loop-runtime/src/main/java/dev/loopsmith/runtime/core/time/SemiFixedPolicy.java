package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.platform.Numbers;

/** The frame's time, in slices of at most a step. */
final class SemiFixedPolicy extends Policy {
  /** A slice this short is rounding, however unsteady the frames are. */
  private static final double ROUNDING_NANOS = 1000;

  /** With smooth frames, what is left after whole slices waits unless it is this share of one. */
  private static final double SHORTEST_SMOOTH_SLICE = 0.1;

  private final Cadence cadence = new Cadence();
  private final boolean smooth;

  SemiFixedPolicy(boolean smooth) {
    this.smooth = smooth;
  }

  /** Under a steady cadence, a sliver of a slice waits for the next frame. */
  @Override
  double horizon(double nowNanos, double frameNanos, Present main) {
    double steps = cadence.steadySteps(frameNanos / main.stepNanos());
    double steadyEndNanos = main.reachedNanos() + steps * main.stepNanos();
    double sliverNanos = nowNanos - steadyEndNanos;
    double slackNanos =
        cadence.isSettled() ? cadence.slackInSteps() * main.stepNanos() : ROUNDING_NANOS;
    if (steps > 0 && sliverNanos > 0 && sliverNanos < slackNanos) {
      return steadyEndNanos;
    }
    double slices = (nowNanos - main.reachedNanos()) / main.stepNanos();
    boolean sliver = smooth && slices > 1 && slices % 1 < SHORTEST_SMOOTH_SLICE;
    return sliver ? main.reachedNanos() + Math.floor(slices) * main.stepNanos() : nowNanos;
  }

  @Override
  double measuredEnd(Present main, double horizonNanos) {
    double leftNanos = horizonNanos - main.reachedNanos();
    if (leftNanos < SHORTEST_STEP_NANOS) {
      return NEVER;
    }
    return leftNanos > main.stepNanos() ? main.reachedNanos() + main.stepNanos() : horizonNanos;
  }

  @Override
  long ticksDue(Present main, double horizonNanos) {
    double leftNanos = horizonNanos - main.reachedNanos() - SHORTEST_STEP_NANOS;
    return Math.max(0, Numbers.toLong(Math.ceil(leftNanos / main.stepNanos())));
  }
}
