package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.runtime.core.platform.Watchdog;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The threads that write all recordings. There is one while any has something to write, and more
 * while slow or stuck disks keep a write waiting. Any thread may call this.
 */
final class WritingThreads {
  /** A write to a working disk only copies a block, so none waits this long behind such writes. */
  private static final long PATIENCE_NANOS = 100_000_000;

  private static final long IDLE_MILLIS = 500;

  private static final ThreadFactory THREADS = task -> Watchdog.daemon("loopsmith-record", task);

  private static final ThreadPoolExecutor WRITERS =
      new ThreadPoolExecutor(
          1, 1, IDLE_MILLIS, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(), THREADS);

  /** Never writes, so that it is always free to add a thread that can. */
  private static final ScheduledThreadPoolExecutor TIMER =
      new ScheduledThreadPoolExecutor(1, THREADS);

  private static boolean watching;

  static {
    WRITERS.allowCoreThreadTimeOut(true);
    TIMER.setKeepAliveTime(IDLE_MILLIS, TimeUnit.MILLISECONDS);
    TIMER.allowCoreThreadTimeOut(true);
  }

  private WritingThreads() {}

  static synchronized void write(Runnable write) {
    WRITERS.execute(new Waiting(write));
    if (!watching) {
      after(PATIENCE_NANOS, WritingThreads::watch);
      watching = true;
    }
  }

  /** Runs a task that never blocks, after a delay. */
  @SuppressWarnings("FutureReturnValueIgnored") // Such a task only hands a write over.
  static void after(long delayNanos, Runnable task) {
    TIMER.schedule(task, delayNanos, TimeUnit.NANOSECONDS);
  }

  /** Doubles the writers, so that even a thousand stuck disks are passed within about a second. */
  private static synchronized void watch() {
    Waiting first = (Waiting) WRITERS.getQueue().peek();
    watching = first != null;
    if (first == null) {
      // One more than are stuck, so that a healthy recording need not wait for it.
      setWriters(WRITERS.getActiveCount() + 1);
      return;
    }
    after(PATIENCE_NANOS, WritingThreads::watch);
    if (System.nanoTime() - first.sinceNanos >= PATIENCE_NANOS) {
      setWriters(Math.max(1, 2 * WRITERS.getPoolSize()));
    }
  }

  /** Only a lower maximum ends idle threads at once. The core size must never be above it. */
  private static void setWriters(int count) {
    if (count > WRITERS.getMaximumPoolSize()) {
      WRITERS.setMaximumPoolSize(count);
      WRITERS.setCorePoolSize(count);
    } else if (count < WRITERS.getMaximumPoolSize()) {
      WRITERS.setCorePoolSize(count);
      WRITERS.setMaximumPoolSize(count);
    }
  }

  private static final class Waiting implements Runnable {
    final long sinceNanos = System.nanoTime();
    private final Runnable write;

    Waiting(Runnable write) {
      this.write = write;
    }

    @Override
    public void run() {
      write.run();
    }
  }
}
