package dev.loopsmith.runtime.core.time;

/**
 * The game time by which steps are held back after the rate has risen. A long step that was partly
 * over is owed as many short ones, and running those at once would make the picture jump.
 */
final class RateLag {
  private double nanos;

  /** The extra pace at which it is made up, once the step that was being drawn is over. */
  private double extraPace;

  private double changedAtNanos;

  double nanos() {
    return nanos;
  }

  void add(double setBackNanos, double ratioOfRates, RateProgress main) {
    if (setBackNanos > 0) {
      extraPace = Math.max(nanos > 0 ? extraPace : 0, (ratioOfRates - 1) / 2);
      nanos += setBackNanos;
      changedAtNanos = main.reachedNanos();
    }
  }

  void shift(double gameNanos) {
    changedAtNanos += gameNanos;
  }

  /** Makes some up in a frame of this length, but no more than a stall would be allowed. */
  void makeUp(double frameNanos, double maxLagNanos, RateProgress main) {
    if (nanos > 0 && main.reachedNanos() > changedAtNanos) {
      nanos -=
          Math.min(
              Math.min(nanos, frameNanos * extraPace), Math.max(maxLagNanos, main.stepNanos()));
    }
  }
}
