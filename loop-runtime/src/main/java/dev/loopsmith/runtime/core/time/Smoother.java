package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.platform.Numbers;

/** Holds back, or gives in advance, what makes a frame differ from whole refresh periods. */
final class Smoother {
  /** A frame that is further from the grid than this share of a period is irregular. */
  private static final double MOST_NOISE = 0.35;

  /** The share of the lead over the grid that a frame makes up, and the most that it may change. */
  private static final double GAIN = 1 / 64.0;

  private static final double MOST_CORRECTION = 0.005;
  private static final double DEBT_REPAID = 0.002;

  /** A follower's pace changes by less than this in a frame, and leaves the lead as it is. */
  private static final double SAME_SPEED = 0.11;

  /**
   * Faster than this, noise is smoothed as if at this speed. Time that was given in advance cannot
   * be taken back, and must still be under two periods if the speed falls to 1.
   */
  private static final double MOST_SPEED = 4;

  private final RefreshFit fit = new RefreshFit();

  /** How far the timestamps are ahead of the grid, in real time. */
  private double leadNanos;

  private double speed = 1;

  /** The game time that is still owed from earlier grids and speeds. */
  private double debtNanos;

  /** Returns the game time that has been earned and not yet given; negative if it is ahead. */
  double owedNanos() {
    return leadNanos * Math.min(speed, MOST_SPEED) + debtNanos;
  }

  boolean isLocked() {
    return fit.periodNanos() > 0;
  }

  void add(Stretch time) {
    if (time.pausedNanos() > 0 || time.gameNanos() <= 0) {
      return;
    }
    double frameNanos = (double) time.playedNanos();
    fit.add(frameNanos);
    double periodNanos = fit.periodNanos();
    if (periodNanos == 0) {
      debtNanos = owedNanos();
      leadNanos = 0;
    } else if (Math.abs(time.speed() - speed) > SAME_SPEED * speed) {
      // Bounded, or a run of such changes could add up.
      debtNanos = within(owedNanos(), MOST_SPEED * MOST_NOISE * periodNanos);
      leadNanos = 0;
    }
    speed = time.speed();
    double periods = periodNanos == 0 ? 0 : Numbers.rint((frameNanos + leadNanos) / periodNanos);
    double newLeadNanos = leadNanos + frameNanos - periods * periodNanos;
    boolean regular = periods >= 1 && Math.abs(newLeadNanos) <= MOST_NOISE * periodNanos;
    if (regular) {
      leadNanos = newLeadNanos - within(newLeadNanos * GAIN, MOST_CORRECTION * periodNanos);
    }
    // Irregular frames are left as they are, unless short locks have run up a debt of a frame.
    if (regular || Math.abs(debtNanos) > time.gameNanos()) {
      debtNanos -= within(debtNanos, DEBT_REPAID * time.gameNanos());
    }
  }

  static double within(double value, double limit) {
    return Math.max(-limit, Math.min(limit, value));
  }
}
