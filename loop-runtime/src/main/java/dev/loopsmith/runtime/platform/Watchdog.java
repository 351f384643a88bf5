package dev.loopsmith.runtime.platform;

import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The one thread that looks after all loops. It exists only while there is something to watch. */
public final class Watchdog {
  private static final ScheduledThreadPoolExecutor THREAD =
      new ScheduledThreadPoolExecutor(1, task -> daemon("loopsmith-watchdog", task));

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
          try {
            check.run();
          } catch (Throwable failure) {
            Log.warn("A check on the watchdog's thread threw", failure);
          }
        };
    return THREAD.scheduleWithFixedDelay(guarded, nanos, nanos, TimeUnit.NANOSECONDS);
  }

  /** Makes a thread that does not keep the JVM alive. */
  public static Thread daemon(String name, Runnable task) {
    Thread thread = new Thread(task, name);
    thread.setDaemon(true);
    return thread;
  }
}
