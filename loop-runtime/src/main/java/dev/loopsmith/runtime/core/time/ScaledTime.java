package dev.loopsmith.runtime.core.time;

/** The game time that real time has paid for, less what was given up as too late. */
final class ScaledTime {
  private final double maxLagNanos;
  private final Total earned = new Total();
  private final Total dropped = new Total();

  /**
   * A late frame makes the next one short. Time dropped for the first is owed back to the frames
   * after it, or timer noise would be dropped afresh every frame under a tight limit.
   */
  private double creditNanos;

  /** The game time whose steps the last frame had no time for. It counts as lateness. */
  private double backlogNanos;

  /** The highest speed since the backlog began, so that slowing down does not shrink its limit. */
  private double backlogSpeed;

  ScaledTime(long maxLagMillis) {
    maxLagNanos = (double) maxLagMillis * 1e6;
  }

  /** Takes in a frame's time; the period is the longer of the step and the frame period. */
  void earn(Stretch time, double periodNanos) {
    if (time.gameNanos() <= 0) {
      return;
    }
    double playedNanos = (double) time.playedNanos();
    backlogSpeed = Math.max(time.speed(), backlogNanos > 0 ? backlogSpeed : 0);
    double excess =
        backlogNanos + time.gameNanos() - (periodNanos + maxLagNanos + creditNanos) * backlogSpeed;
    // Clocks count whole nanoseconds, so a frame that is on time can be one longer than its period.
    double lostNanos = excess > backlogSpeed ? excess : 0;
    if (lostNanos > 0 || dropped.value() > 0) {
      creditNanos = Math.max(0, Math.min(periodNanos / 4, creditNanos + periodNanos - playedNanos));
    }
    dropped.add(lostNanos);
    earned.add(time.gameNanos() - lostNanos);
    backlogNanos = 0;
  }

  /** Adds game time that no real time paid for. */
  void grant(double gameNanos) {
    earned.add(gameNanos);
  }

  /** Gives up game time that was earned. */
  void drop(double gameNanos) {
    earned.add(-gameNanos);
    dropped.add(gameNanos);
  }

  void leaveBacklog(double gameNanos) {
    backlogNanos = Math.max(0, gameNanos);
  }

  boolean hasBacklog() {
    return backlogNanos > 0;
  }

  double maxLagNanos() {
    return maxLagNanos;
  }

  double earnedNanos() {
    return earned.value();
  }

  double droppedNanos() {
    return dropped.value();
  }
}
