package dev.loopsmith.runtime.time;

/** Decides how much of a late frame's time is given up. */
final class LagLimit {
  private final double maxLagNanos;
  private final Total dropped = new Total();

  /**
   * A late frame makes the next one short. Time dropped for the first is owed back to the frames
   * after it, or timer noise would be dropped afresh every frame under a tight limit.
   */
  private double creditNanos;

  LagLimit(long maxLagMillis) {
    maxLagNanos = (double) maxLagMillis * 1e6;
  }

  /** Returns the most real time that one frame may make up for, or spend on updates. */
  double allowanceNanos(double periodNanos) {
    return periodNanos + maxLagNanos;
  }

  /** Returns the game time to drop, given the frame's own and what earlier frames left undone. */
  double drop(double realNanos, double gameNanos, double undoneNanos, double periodNanos) {
    // Clocks count whole nanoseconds, so a frame that is on time can be one longer than its period.
    double allowance = allowanceNanos(periodNanos) + creditNanos;
    if (realNanos <= 0
        || gameNanos < 0
        || (undoneNanos == 0 && realNanos <= allowance + 1 && dropped.value() == 0)) {
      return 0;
    }
    creditNanos = Math.max(0, Math.min(periodNanos / 4, creditNanos + periodNanos - realNanos));
    double speed = gameNanos / realNanos;
    double excess = undoneNanos + gameNanos - allowance * speed;
    if (excess <= speed) {
      return 0;
    }
    dropped.add(excess);
    return excess;
  }

  double droppedNanos() {
    return dropped.value();
  }
}
