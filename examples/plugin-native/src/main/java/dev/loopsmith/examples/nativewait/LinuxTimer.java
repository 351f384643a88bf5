package dev.loopsmith.examples.nativewait;

import java.util.concurrent.locks.LockSupport;

/**
 * Parks with no timer slack, and with a short slice. On a busy core Linux runs the thread with the
 * shortest slice first, so the wake-up is prompt. But it also breaks off that thread's work sooner,
 * which only a long wait can make up for.
 */
final class LinuxTimer implements SystemTimer {
  /** The settings of the thread that first calls it. */
  interface ThreadSettings {
    void removeSlack();

    void shortenSlice(boolean shortened);

    void restore();
  }

  /** Above two of the scheduler's ticks, with a gap so that the slice does not flutter. */
  private static final long SLEEP_TO_SHORTEN_NANOS = 9_000_000;

  private static final long SLEEP_TO_RESTORE_NANOS = 7_000_000;

  private final ThreadSettings thread;
  private long usualSleepNanos;
  private boolean shortened;

  LinuxTimer(ThreadSettings thread) {
    this.thread = thread;
  }

  @Override
  public void sleep(long nanos) {
    if (usualSleepNanos == 0) {
      thread.removeSlack();
      usualSleepNanos = nanos;
    }
    usualSleepNanos += (nanos - usualSleepNanos) / 16;
    if (shortened
        ? usualSleepNanos < SLEEP_TO_RESTORE_NANOS
        : usualSleepNanos > SLEEP_TO_SHORTEN_NANOS) {
      shortened = !shortened;
      thread.shortenSlice(shortened);
    }
    LockSupport.parkNanos(nanos);
  }

  @Override
  public void close() {
    thread.restore();
  }
}
