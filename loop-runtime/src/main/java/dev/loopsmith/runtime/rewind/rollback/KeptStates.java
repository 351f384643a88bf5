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
 * since the peers would part. For the loop's thread, but for {@link #snapshotAfter} and {@link
 * #shrink}.
 *
 * <p>Its own monitor guards the row. That is not held while the game is read or restored, which may
 * wait for a lock of the game's: the row is not whole then, and other loops leave it alone.
 */
final class KeptStates {
  static final int FINAL_TICKS = 240;

  // Of a history's memory: for the rows of all loops together, and for the dead objects of each.
  private static final double SHARE_IN_ALL = 1 / 2.0;
  private static final double SHARE_OF_DEAD_OBJECTS = 1 / 8.0;

  private final Trail trail;
  private final Failures failures;
  private final double mostBytes;
  private final Allowance allowance;

  /** Taken first, to keep a snapshot waiting until the row is whole again. */
  private final Object turn = new Object();

  private long earliestTick;
  private long finalTick;

  /** The first tick that has been run since the row began. */
  private long firstTick = 1;

  private boolean isWhole;
  private boolean warned;
  private boolean hasTooMuchSpare;

  KeptStates(Roots roots, Failures failures) {
    trail = new Trail(roots);
    this.failures = failures;
    mostBytes = roots.mostBytes();
    allowance = new Allowance(this, SHARE_IN_ALL * mostBytes);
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
  boolean keepOnly(long tick) {
    return beginAt(tick, tick + 1);
  }

  private boolean beginAt(long tick, long firstRunTick) {
    synchronized (turn) {
      synchronized (this) {
        earliestTick = tick - trail.size();
        finalTick = earliestTick;
        firstTick = firstRunTick;
      }
      keep(tick);
      synchronized (this) {
        for (; isWhole && earliestTick < tick; earliestTick++) {
          trail.dropFirst();
        }
        finalTick = tick;
        return isWhole;
      }
    }
  }

  /**
   * Keeps the present state as that after a final tick, and returns whether it could. After a seek,
   * or ticks that were passed over, the row begins afresh.
   */
  boolean keepFinal(long tick) {
    if (!isNextFinal(tick)) {
      return beginAt(tick, tick);
    }
    keep(tick);
    if (isWhole()) {
      dropBefore(tick);
    }
    return isWhole();
  }

  private synchronized boolean isNextFinal(long tick) {
    return trail.size() > 0 && tick == finalTick + 1;
  }

  /** Keeps the present state as that after a tick, in place of any from there on. */
  void keep(long tick) {
    synchronized (turn) {
      openAt(tick - 1);
      try {
        trail.add(tick, 0);
        List<Refusal> refusals = trail.newRefusals();
        if (refusals != null) {
          throw Refusal.exceptionOf(refusals);
        }
        allowance.claim(trail.bytes());
        close();
      } catch (RuntimeException failure) {
        failures.stopWith(failure);
      }
    }
  }

  private synchronized void openAt(long tick) {
    if (trail.size() > 0) {
      moveTo(tick);
    }
    isWhole = false;
  }

  private synchronized void close() {
    trim();
    isWhole = true;
  }

  synchronized long checksumAfter(long tick) {
    moveTo(tick);
    return trail.checksum();
  }

  /** Gives the game the state after a tick, and returns whether it could. */
  boolean restore(long tick) {
    synchronized (turn) {
      openAt(tick);
      try {
        trail.restore();
        close();
      } catch (RuntimeException failure) {
        failures.stopWith(failure);
      }
      return isWhole();
    }
  }

  /** Leaves the memory to the loops that still run, as far as they need it. */
  void end() {
    allowance.end();
    shrink();
  }

  /** Frees what is beyond an allowance that has fallen. Any thread may call it. */
  synchronized void shrink() {
    hasTooMuchSpare = true;
    if (isWhole) {
      trim();
    }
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
            || trail.readOnlyHoldsMoreThan(SHARE_OF_DEAD_OBJECTS * mostBytes)
            || trail.takesMoreThan(allowance.bytes()))) {
      trail.dropFirst();
      earliestTick++;
    }
    if (hasTooMuchSpare) {
      hasTooMuchSpare = false;
      trail.dropSpare();
    }
  }

  /** Any thread may call it. */
  LoopSnapshot snapshotAfter(long tick) {
    synchronized (turn) {
      return copyAfter(tick);
    }
  }

  private synchronized LoopSnapshot copyAfter(long tick) {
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
            + ". Fewer are kept, since their changes would take over this loop's share of the "
            + (int) (SHARE_IN_ALL * mostBytes / (1 << 20))
            + " MB that all loops have, or the objects that they drop over "
            + (int) (SHARE_OF_DEAD_OBJECTS * mostBytes / (1 << 20))
            + " MB. Ask sooner, or mark what no tick depends on @Unsaved";
  }

  private void moveTo(long tick) {
    trail.moveTo((int) (tick - earliestTick));
  }
}
