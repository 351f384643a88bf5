package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.played.Grid;

/** The furthest that one rate has been played, and how far it is drawn into its next step. */
final class RateProgress {
  private double perSecond;
  private double reachedNanos;

  // Alpha rises along a line from its anchor to 1, and only a step takes it back.
  private double anchorAtNanos;
  private double anchorAlpha;
  private double alphaPerNano;
  private double alpha;
  private double alphaAtNanos;

  RateProgress(Grid grid) {
    perSecond = grid.perSecond();
    stepTo(grid.reachedNanos());
  }

  double perSecond() {
    return perSecond;
  }

  double stepNanos() {
    return 1e9 / perSecond;
  }

  double reachedNanos() {
    return reachedNanos;
  }

  double alpha() {
    return alpha;
  }

  void stepTo(double endNanos) {
    reachedNanos = endNanos;
    anchorAtNanos = endNanos;
    alphaAtNanos = endNanos;
    anchorAlpha = 0;
    alpha = 0;
    alphaPerNano = perSecond / 1e9;
  }

  /**
   * Changes the rate from the last step on, and keeps alpha where it is.
   *
   * @return how far game time must be set back for that, because the new steps are shorter
   */
  double setRate(double newPerSecond) {
    double drawnAtNanos = Math.min(alphaAtNanos, reachedNanos + stepNanos());
    perSecond = newPerSecond;
    anchorAlpha = alpha;
    anchorAtNanos = Math.min(drawnAtNanos, reachedNanos + alpha * stepNanos());
    alphaAtNanos = anchorAtNanos;
    alphaPerNano =
        alpha > 0 && alpha < 1
            ? (1 - alpha) / (reachedNanos + stepNanos() - anchorAtNanos)
            : perSecond / 1e9;
    return drawnAtNanos - anchorAtNanos;
  }

  void drawAt(double gameNanos) {
    if (gameNanos > alphaAtNanos) {
      alphaAtNanos = gameNanos;
      alpha = Math.min(1, anchorAlpha + (gameNanos - anchorAtNanos) * alphaPerNano);
    }
  }
}
