package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.spi.WaitStrategy;

/** Sleeps in whole milliseconds: little CPU, and up to a millisecond late on top of oversleep. */
final class SleepWait implements WaitStrategy {
  /** An unpark does not end a sleep, so this bounds how long a stop goes unseen. */
  private static final long SLICE_MILLIS = 7;

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    Thread.sleep(Math.min(SLICE_MILLIS, (remainingNanos - 1) / 1_000_000 + 1));
  }
}
