package dev.loopsmith.runtime.core.played;

import dev.loopsmith.runtime.core.platform.Numbers;
import java.util.concurrent.TimeUnit;

/** The steps of one rate along game time. Only the loop's thread moves it. */
public final class Grid {
  private double perSecond;

  // A fixed step ends at origin + count * step, which cannot drift as a running sum would.
  private double originNanos;
  private double count = 1;
  private double reachedNanos;

  // These describe the step under way, and mean nothing between instants.
  private double startedAtNanos;
  private double lastNanos;
  private double lastSeconds;

  Grid(double perSecond) {
    this.perSecond = perSecond;
  }

  /** Returns the length of the step under way. */
  public double seconds() {
    return lastSeconds;
  }

  /** Returns the length of the step under way in a unit. */
  public double in(TimeUnit unit) {
    return unit == TimeUnit.SECONDS ? lastSeconds : lastNanos / (double) unit.toNanos(1);
  }

  /** Returns how many boundaries of a unit that step crosses, which carries the remainder. */
  public long whole(TimeUnit unit) {
    return boundariesBetween(startedAtNanos, reachedNanos, unit);
  }

  static long boundariesBetween(double fromNanos, double toNanos, TimeUnit unit) {
    double unitNanos = (double) unit.toNanos(1);
    return Numbers.toLong(
        Math.floor(Numbers.rint(toNanos) / unitNanos)
            - Math.floor(Numbers.rint(fromNanos) / unitNanos));
  }

  public double perSecond() {
    return perSecond;
  }

  public double stepNanos() {
    return 1e9 / perSecond;
  }

  /** Returns the game time at which the last step ended. */
  public double reachedNanos() {
    return reachedNanos;
  }

  /** Returns where the next fixed step ends, or the one so many after it. */
  double endNanos(double stepsLater) {
    return originNanos + (count + stepsLater) * stepNanos();
  }

  /** Changes the rate from the last step on. */
  void setRate(double newPerSecond) {
    perSecond = newPerSecond;
    originNanos = reachedNanos;
    count = 1;
  }

  /** Goes to where steps from game time 0 would be by this time, without taking them. */
  void skipTo(double gameNanos) {
    count = Math.floor(gameNanos / stepNanos()) - 1;
    do {
      takeFixedStep();
    } while (Grids.isAtOrBefore(endNanos(0), gameNanos));
  }

  void takeFixedStep() {
    moveTo(endNanos(0), stepNanos(), 1 / perSecond);
    count++;
  }

  void takeMeasuredStep(double endNanos, double mostSeconds) {
    double nanos = endNanos - reachedNanos;
    moveTo(endNanos, nanos, Math.min(nanos / 1e9, mostSeconds));
  }

  private void moveTo(double endNanos, double nanos, double seconds) {
    startedAtNanos = reachedNanos;
    reachedNanos = endNanos;
    lastNanos = nanos;
    lastSeconds = seconds;
  }

  void transfer(Slots slots) {
    perSecond = slots.real(perSecond);
    originNanos = slots.real(originNanos);
    count = slots.real(count);
    reachedNanos = slots.real(reachedNanos);
  }
}
