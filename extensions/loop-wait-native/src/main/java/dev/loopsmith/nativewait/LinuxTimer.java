package dev.loopsmith.nativewait;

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
  private static final long WAIT_TO_SHORTEN_NANOS = 9_000_000;

  private static final long WAIT_TO_RESTORE_NANOS = 7_000_000;

  private final ThreadSettings thread;
  private long usualWaitNanos;
  private boolean shortened;

  LinuxTimer(ThreadSettings thread) {
    this.thread = thread;
  }

  @Override
  public void beginWait(long nanos) {
    if (usualWaitNanos == 0) {
      thread.removeSlack();
      usualWaitNanos = nanos;
    }
    usualWaitNanos += (nanos - usualWaitNanos) / 16;
    if (shortened
        ? usualWaitNanos < WAIT_TO_RESTORE_NANOS
        : usualWaitNanos > WAIT_TO_SHORTEN_NANOS) {
      shortened = !shortened;
      thread.shortenSlice(shortened);
    }
  }

  @Override
  public void sleep(long nanos) {
    LockSupport.parkNanos(nanos);
  }

  @Override
  public void close() {
    thread.restore();
  }
}
