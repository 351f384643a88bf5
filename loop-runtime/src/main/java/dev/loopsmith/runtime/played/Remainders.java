package dev.loopsmith.runtime.played;

import java.util.concurrent.TimeUnit;

/** Adds up a part's steps at each rate, so that deltas in whole units lose nothing at any pace. */
final class Remainders {
  // For each rate: the game time at the end of its last step, and the sums before and after that.
  private final double[] steppedAtNanos;
  private final double[] fromNanos;
  private final double[] toNanos;

  Remainders(int rates) {
    this(new double[rates], new double[rates], new double[rates]);
  }

  private Remainders(double[] steppedAtNanos, double[] fromNanos, double[] toNanos) {
    this.steppedAtNanos = steppedAtNanos;
    this.fromNanos = fromNanos;
    this.toNanos = toNanos;
  }

  /** Several hooks may ask of one step. */
  long whole(int rate, Grid grid, double speed, TimeUnit unit) {
    if (steppedAtNanos[rate] != grid.reachedNanos()) {
      steppedAtNanos[rate] = grid.reachedNanos();
      fromNanos[rate] = toNanos[rate];
    }
    toNanos[rate] = fromNanos[rate] + grid.in(TimeUnit.NANOSECONDS) * speed;
    return Grid.boundariesBetween(fromNanos[rate], toNanos[rate], unit);
  }

  Remainders copy() {
    return new Remainders(steppedAtNanos.clone(), fromNanos.clone(), toNanos.clone());
  }
}
