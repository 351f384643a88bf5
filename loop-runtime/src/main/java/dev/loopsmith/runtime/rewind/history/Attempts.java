package dev.loopsmith.runtime.rewind.history;

import java.util.HashSet;
import java.util.Set;

/**
 * Spaces out the attempts to keep a state that could not be kept, since each may cost a reading of
 * all of it, and tells of each cause once.
 */
final class Attempts {
  private static final int LONGEST_WAIT_TICKS = 4096;

  /** A path may have a key in it, so there may be no end of them. */
  private static final int MOST_CAUSES = 100;

  private final Set<String> causes = new HashSet<>();
  private int nextWait;
  private int ticksToWait;

  /** The class of the last failure, or {@code void} after a success. */
  private Class<?> failing = void.class;

  /** Counts a tick, and returns whether to try after it. */
  boolean isDue() {
    if (ticksToWait == 0) {
      return true;
    }
    ticksToWait--;
    return false;
  }

  void succeeded() {
    failing = void.class;
    nextWait = 0;
    ticksToWait = 0;
  }

  /** Takes note of a failure, and throws it if it is news. */
  void failed(RuntimeException failure) {
    ticksToWait = nextWait;
    nextWait = Math.min(2 * nextWait + 1, LONGEST_WAIT_TICKS);
    boolean goesOn = failing == failure.getClass();
    failing = failure.getClass();
    if (!goesOn && causes.size() < MOST_CAUSES && causes.add(failure.toString())) {
      throw failure;
    }
  }

  /** Has the next tick try, since the state is another. */
  void hurry() {
    ticksToWait = 0;
  }
}
