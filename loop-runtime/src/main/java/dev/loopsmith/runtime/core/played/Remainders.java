package dev.loopsmith.runtime.core.played;

import java.util.concurrent.TimeUnit;

/** Adds up a part's steps at each rate, so that deltas in whole units lose nothing at any pace. */
final class Remainders implements Saved {
  // For each rate: the game time at the end of its last step, and the sums before and after that.
  private final double[] steppedAtNanos;
  private final double[] fromNanos;
  private final double[] toNanos;

  Remainders(int rates) {
    steppedAtNanos = new double[rates];
    fromNanos = new double[rates];
    toNanos = new double[rates];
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

  @Override
  public void transfer(Slots slots) {
    slots.follow(steppedAtNanos);
    slots.follow(fromNanos);
    slots.follow(toNanos);
  }
}
