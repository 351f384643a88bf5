package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.state.FinalSnapshot;
import dev.loopsmith.runtime.rewind.state.Refusal;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Trail;
import java.util.List;

/**
 * The state after each of a row of ticks: those from the last final one on to go back to, and the
 * earlier ones only to read. A state that cannot be saved stops the loop whatever its error policy,
 * since the peers would part. For the loop's thread, but for {@link #snapshotAfter}.
 */
final class KeptStates {
  private static final int FINAL_TICKS = 240;

  // Final states are dropped once the whole row takes more than these shares of a history's memory.
  private static final double SHARE_IN_ALL = 1 / 2.0;
  private static final double SHARE_OF_DEAD_OBJECTS = 1 / 8.0;

  private final Trail trail;
  private final Failures failures;
  private final double mostBytes;
  private long earliestTick;
  private long finalTick;

  /** The first tick that has been run since the row began. */
  private long firstTick = 1;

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
  synchronized int limit(int window) {
    double room = Math.max(mostBytes, 2 * (mostBytes - trail.stateBytes()));
    int predicted = (int) (earliestTick + trail.size() - 1 - finalTick);
    if (predicted <= 0 || predicted >= window || !trail.takesMoreThan(room)) {
      return window;
    } else if (!warned) {
      warned = true;
      Log.warn(
          "Rollback has reached its limit of "
              + (int) (room / (1 << 20))
              + " MB with "
              + predicted
              + " ticks, so it waits for inputs sooner than was asked. Mark what no tick depends on @Unsaved");
    }
    return 0;
  }

  /** Returns whether there are states to go back to. */
  synchronized boolean isWhole() {
    return isWhole;
  }

  /** Keeps the present state as that after a tick, and no other. Returns whether it could. */
  synchronized boolean keepOnly(long tick) {
    earliestTick = tick - trail.size();
    finalTick = earliestTick;
    firstTick = tick + 1;
    keep(tick);
    for (; isWhole && earliestTick < tick; earliestTick++) {
      trail.dropFirst();
    }
    finalTick = tick;
    return isWhole;
  }

  /** Keeps the present state as that after a final tick of a replay. Returns whether it could. */
  synchronized boolean keepReplayed(long tick) {
    if (trail.size() == 0 || tick != finalTick + 1) {
      keepOnly(tick);
      firstTick = tick;
    } else {
      keep(tick);
      if (isWhole) {
        dropBefore(tick);
      }
    }
    return isWhole;
  }

  /** Keeps the present state as that after a tick, in place of any from there on. */
  synchronized void keep(long tick) {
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
      trim();
      isWhole = true;
    } catch (RuntimeException failure) {
      failures.stopWith(failure);
    }
  }

  synchronized long checksumAfter(long tick) {
    moveTo(tick);
    return trail.checksum();
  }

  /** Gives the game the state after a tick, and returns whether it could. */
  synchronized boolean restore(long tick) {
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

  /**
   * Takes note that a tick is final, and gives up going back to before it. The last tick that any
   * other call named must be this one or a later.
   */
  synchronized void dropBefore(long tick) {
    while (finalTick < tick) {
      trail.makeReadOnlyBefore((int) (++finalTick - earliestTick));
    }
    trim();
  }

  /** The window's own limit is higher, so states that are only read never shorten a prediction. */
  private void trim() {
    while (earliestTick < finalTick
        && (earliestTick < Math.max(firstTick, finalTick - FINAL_TICKS + 1)
            || trail.holdsMoreThan(SHARE_OF_DEAD_OBJECTS * mostBytes)
            || trail.takesMoreThan(SHARE_IN_ALL * mostBytes))) {
      trail.dropFirst();
      earliestTick++;
    }
  }

  /** Any thread may call it. */
  synchronized LoopSnapshot snapshotAfter(long tick) {
    if (trail.size() > 0 && !isWhole) {
      throw new IllegalStateException(
          "No final tick can be read, since the state could not be saved or restored. Fix the error that stopped the loop");
    } else if (tick < Math.max(earliestTick, firstTick) || tick > finalTick) {
      throw Checks.refusal("The tick of a snapshot", tick, describeRange());
    }
    return new FinalSnapshot(tick + 1, trail.imageAt((int) (tick - earliestTick)));
  }

  private String describeRange() {
    if (finalTick < firstTick) {
      return "final, and none is yet. Ask finalTick() first";
    }
    long earliest = Math.max(earliestTick, firstTick);
    String range = "one of the last 240 final ticks: now " + earliest + " to " + finalTick;
    return earliest == Math.max(firstTick, finalTick - FINAL_TICKS + 1)
        ? range
        : range
            + ". Fewer are kept, since their changes would take over "
            + (int) (SHARE_IN_ALL * mostBytes / (1 << 20))
            + " MB, or the objects that they drop over "
            + (int) (SHARE_OF_DEAD_OBJECTS * mostBytes / (1 << 20))
            + " MB. Ask sooner, or mark what no tick depends on @Unsaved";
  }

  private void moveTo(long tick) {
    trail.moveTo((int) (tick - earliestTick));
  }
}
