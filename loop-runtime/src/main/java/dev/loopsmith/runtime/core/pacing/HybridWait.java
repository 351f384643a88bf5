package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.spi.WaitStrategy;

/** Yields, with a 1 ms sleep at intervals: nearly as precise as yielding, for part of a core. */
final class HybridWait implements WaitStrategy {
  private static final int YIELDS_PER_SLEEP = 16;

  /** A 1 ms sleep can take two. */
  private static final long SHORTEST_WAIT_TO_SLEEP_IN_NANOS = 2_000_000;

  private int yields;

  @Override
  @SuppressWarnings("ThreadPriorityCheck") // Yielding is what the user asked for.
  public void idle(long remainingNanos) throws InterruptedException {
    if (remainingNanos > SHORTEST_WAIT_TO_SLEEP_IN_NANOS && ++yields > YIELDS_PER_SLEEP) {
      yields = 0;
      Thread.sleep(1);
    } else {
      Thread.yield();
    }
  }
}
