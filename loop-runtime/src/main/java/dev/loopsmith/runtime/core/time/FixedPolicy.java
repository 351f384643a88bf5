package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.runtime.core.played.Grids;

/**
 * Every whole step that is due, with alpha for the rest. To keep a steady cadence, the steps and
 * the picture run a little ahead of time together. That lead is given back gently, never at once,
 * so motion stays even.
 */
class FixedPolicy implements Policy {
  /** The share of a frame by which the lead shrinks. */
  private static final double EASING = 0.02;

  /** Smoothed time is so quiet that a lead can be kept, and need only grow in small nudges. */
  private static final double SMOOTH_EASING = 0.0002;

  private static final double NUDGE = 0.004;
  private static final double MOST_NUDGED = 0.25;

  private final Cadence cadence = new Cadence();
  private final boolean smooth;
  private double leadNanos;

  FixedPolicy(boolean smooth) {
    this.smooth = smooth;
  }

  @Override
  public final double horizon(double nowNanos, double frameNanos, RateProgress main) {
    double mostNanos = leadNanos;
    leadNanos = Math.max(0, leadNanos - frameNanos * (smooth ? SMOOTH_EASING : EASING));
    double steps = cadence.steadySteps(frameNanos / main.stepNanos());
    if (steps > 0) {
      double shortNanos = main.reachedNanos() + steps * main.stepNanos() - nowNanos;
      keepSteps(shortNanos, Math.max(mostNanos, cadence.slackInSteps() * main.stepNanos()), main);
    } else if (smooth) {
      keepBeat(nowNanos, frameNanos, main);
    }
    return nowNanos + leadNanos;
  }

  /** Gives a steady frame its usual steps, which it is this short of, and not one more. */
  private void keepSteps(double shortNanos, double mostNanos, RateProgress main) {
    double justShortOfMoreNanos = shortNanos + main.stepNanos() * (1 - 1e-6) - 2;
    if (leadNanos < shortNanos && shortNanos < mostNanos) {
      leadNanos = shortNanos;
    } else if (leadNanos > justShortOfMoreNanos && justShortOfMoreNanos >= 0) {
      leadNanos = justShortOfMoreNanos;
    }
  }

  /**
   * Keeps a step that ends right on a frame from going back and forth between that and the next.
   */
  private void keepBeat(double nowNanos, double frameNanos, RateProgress main) {
    double shortNanos =
        main.stepNanos() - (nowNanos + leadNanos - main.reachedNanos()) % main.stepNanos();
    if (shortNanos < NUDGE * frameNanos
        && leadNanos + shortNanos < MOST_NUDGED * Math.min(frameNanos, main.stepNanos())) {
      leadNanos += shortNanos;
    }
  }

  @Override
  public final long ticksDue(RateProgress main, double horizonNanos) {
    double leftNanos = Grids.lastOfInstant(horizonNanos) - main.reachedNanos();
    return leftNanos < main.stepNanos() ? 0 : Numbers.toLong(leftNanos / main.stepNanos());
  }

  @Override
  public double alpha(RateProgress main) {
    return main.alpha();
  }
}
