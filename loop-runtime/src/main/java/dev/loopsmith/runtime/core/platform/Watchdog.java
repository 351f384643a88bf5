package dev.loopsmith.runtime.core.platform;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The one thread that looks after all loops. It exists only while there is something to watch. Any
 * thread may call this class.
 */
public final class Watchdog {
  private static final ScheduledThreadPoolExecutor THREAD =
      new ScheduledThreadPoolExecutor(1, task -> daemon("loopsmith-watchdog", task));

  private static final AtomicLong BUSY_NANOS = new AtomicLong();

  static {
    THREAD.setKeepAliveTime(1, TimeUnit.SECONDS);
    THREAD.allowCoreThreadTimeOut(true);
    THREAD.setRemoveOnCancelPolicy(true);
  }

  private Watchdog() {}

  /** Repeats a check until it is cancelled, also after one has failed. */
  public static Future<?> every(long nanos, Runnable check) {
    Runnable guarded =
        () -> {
          long startNanos = System.nanoTime();
          try {
            check.run();
          } catch (Throwable failure) {
            Log.warn("A check on the watchdog's thread threw", failure);
          }
          BUSY_NANOS.addAndGet(System.nanoTime() - startNanos);
        };
    return THREAD.scheduleWithFixedDelay(guarded, nanos, nanos, TimeUnit.NANOSECONDS);
  }

  /** Returns the time spent in checks so far, by which each has held up the others. */
  public static long busyNanos() {
    return BUSY_NANOS.get();
  }

  /** Makes a thread that does not keep the JVM alive. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }
}
