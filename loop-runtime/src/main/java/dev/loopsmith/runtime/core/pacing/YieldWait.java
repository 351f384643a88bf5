package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.spi.WaitStrategy;

/** Yields without pause: a whole core, precise when idle and very late when the cores are busy. */
final class YieldWait implements WaitStrategy {
  @Override
  @SuppressWarnings("ThreadPriorityCheck") // Yielding is what the user asked for.
  public void idle(long remainingNanos) {
    Thread.yield();
  }
}
