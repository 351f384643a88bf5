package dev.loopsmith.runtime.time;

import java.util.concurrent.TimeUnit;

/** The steps of one rate along game time, and the one that was taken last. */
public final class Steps {
  private double perSecond;
  private double stepNanos;

  // A fixed step ends at origin + count * step, which cannot drift as a running sum would.
  private double originNanos;
  private double count;

  private double startedAtNanos;
  private double reachedNanos;
  private double lastNanos;
  private double lastSeconds;

  // Alpha rises along a line from its anchor to 1, and only a step takes it back.
  private double anchorAtNanos;
  private double anchorAlpha;
  private double alphaPerNano;
  private double alpha;
  private double alphaAtNanos;

  Steps(double perSecond) {
    setRate(perSecond);
  }

  Steps(Steps other) {
    perSecond = other.perSecond;
    stepNanos = other.stepNanos;
    originNanos = other.originNanos;
    count = other.count;
    startedAtNanos = other.startedAtNanos;
    reachedNanos = other.reachedNanos;
    lastNanos = other.lastNanos;
    lastSeconds = other.lastSeconds;
    anchorAtNanos = other.anchorAtNanos;
    anchorAlpha = other.anchorAlpha;
    alphaPerNano = other.alphaPerNano;
    alpha = other.alpha;
    alphaAtNanos = other.alphaAtNanos;
  }

  /** Returns the length of the last step. */
  public double seconds() {
    return lastSeconds;
  }

  /** Returns the length of the last step in a unit. */
  public double in(TimeUnit unit) {
    return unit == TimeUnit.SECONDS ? lastSeconds : lastNanos / (double) unit.toNanos(1);
  }

  /** Returns how many boundaries of a unit the last step crossed, which carries the remainder. */
  public long whole(TimeUnit unit) {
    double unitNanos = (double) unit.toNanos(1);
    return (long)
        (Math.floor(Math.rint(reachedNanos) / unitNanos)
            - Math.floor(Math.rint(startedAtNanos) / unitNanos));
  }

  public double perSecond() {
    return perSecond;
  }

  public double stepNanos() {
    return stepNanos;
  }

  /** Returns the game time at which the last step ended. */
  public double reachedNanos() {
    return reachedNanos;
  }

  /** Returns the progress into the next step, as last drawn. */
  public double alpha() {
    return alpha;
  }

  /**
   * Changes the rate from the last step on, and keeps alpha where it is.
   *
   * @return how far game time must be set back for that, because the new steps are shorter
   */
  double setRate(double newPerSecond) {
    double drawnAtNanos = Math.min(alphaAtNanos, gridEndNanos());
    perSecond = newPerSecond;
    stepNanos = 1e9 / newPerSecond;
    originNanos = reachedNanos;
    count = 1;
    anchorAlpha = alpha;
    anchorAtNanos = Math.min(drawnAtNanos, reachedNanos + alpha * stepNanos);
    alphaAtNanos = anchorAtNanos;
    alphaPerNano =
        alpha > 0 && alpha < 1 ? (1 - alpha) / (gridEndNanos() - anchorAtNanos) : perSecond / 1e9;
    return drawnAtNanos - anchorAtNanos;
  }

  /** Goes to where steps from game time 0 would be by this time, without taking them. */
  void skipTo(double gameNanos) {
    count = Math.floor(gameNanos / stepNanos) - 1;
    do {
      takeFixedStep();
    } while (SteppedTime.isAtOrBefore(gridEndNanos(), gameNanos));
  }

  double gridEndNanos() {
    return originNanos + count * stepNanos;
  }

  void takeFixedStep() {
    moveTo(gridEndNanos(), stepNanos, 1 / perSecond);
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
    anchorAtNanos = endNanos;
    alphaAtNanos = endNanos;
    anchorAlpha = 0;
    alpha = 0;
    alphaPerNano = perSecond / 1e9;
  }

  void drawAt(double gameNanos) {
    if (gameNanos > alphaAtNanos) {
      alphaAtNanos = gameNanos;
      alpha = Math.min(1, anchorAlpha + (gameNanos - anchorAtNanos) * alphaPerNano);
    }
  }
}
