package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.state.Refusal;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Trail;
import java.util.List;

/**
 * The state after each of a row of ticks. A state that cannot be saved stops the loop whatever its
 * error policy, since the peers would part. For the loop's thread.
 */
final class KeptStates {
  private final Trail trail;
  private final Failures failures;
  private final double mostBytes;
  private long earliestTick;
  private boolean isWhole;
  private boolean warned;

  KeptStates(Roots roots, Failures failures) {
    trail = new Trail(roots);
    this.failures = failures;
    mostBytes = roots.mostBytes();
  }

  /**
   * Returns how many ticks may be predicted: all of the window, or none while the states that
   * cannot be dropped take too much memory. They may use the room that the state itself leaves.
   */
  int limit(int window) {
    double room = Math.max(mostBytes, 2 * (mostBytes - trail.stateBytes()));
    if (trail.size() <= 1 || trail.size() > window || !trail.takesMoreThan(room)) {
      return window;
    } else if (!warned) {
      warned = true;
      Log.warn(
          "Rollback has reached its limit of "
              + (int) (room / (1 << 20))
              + " MB with "
              + (trail.size() - 1)
              + " ticks, so it waits for inputs sooner than was asked. Mark what no tick depends on @Unsaved");
    }
    return 0;
  }

  /** Returns whether there are states to go back to. */
  boolean isWhole() {
    return isWhole;
  }

  /** Keeps the present state as that after a tick, and no other. Returns whether it could. */
  boolean keepOnly(long tick) {
    earliestTick = tick - trail.size();
    keep(tick);
    if (isWhole) {
      dropBefore(tick);
    }
    return isWhole;
  }

  /** Keeps the present state as that after a tick, in place of any from there on. */
  void keep(long tick) {
    if (trail.size() > 0) {
      moveTo(tick - 1);
    }
    isWhole = false;
    try {
      trail.add(tick, 0);
      List<Refusal> refusals = trail.newRefusals();
      if (refusals != null) {
        throw Refusal.exceptionOf(refusals);
      }
      isWhole = true;
    } catch (RuntimeException failure) {
      failures.stopWith(failure);
    }
  }

  long checksumAfter(long tick) {
    moveTo(tick);
    return trail.checksum();
  }

  /** Gives the game the state after a tick, and returns whether it could. */
  boolean restore(long tick) {
    moveTo(tick);
    isWhole = false;
    try {
      trail.restore();
      isWhole = true;
    } catch (RuntimeException failure) {
      failures.stopWith(failure);
    }
    return isWhole;
  }

  /** The last tick that any other call named must be this one or a later. */
  void dropBefore(long tick) {
    for (; earliestTick < tick; earliestTick++) {
      trail.dropFirst();
    }
  }

  private void moveTo(long tick) {
    trail.moveTo((int) (tick - earliestTick));
  }
}
