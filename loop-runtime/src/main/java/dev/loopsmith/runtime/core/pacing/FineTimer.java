package dev.loopsmith.runtime.core.pacing;

import org.jspecify.annotations.Nullable;

/**
 * Holds Windows' 1 ms timer while any loop needs it. HotSpot asks for that timer only during a
 * {@code Thread.sleep} whose length is no multiple of 10 ms, and never for a park, so one daemon
 * thread stays in such a sleep.
 */
public final class FineTimer {
  public static final FineTimer SYSTEM = new FineTimer(System.getProperty("os.name", ""));

  static final long SLEEP_MILLIS = Integer.MAX_VALUE;

  private final boolean needed;
  private int holders;
  private @Nullable Thread sleeper;

  FineTimer(String osName) {
    needed = osName.startsWith("Windows");
  }

  public boolean isNeeded() {
    return needed;
  }

  public synchronized void hold() {
    if (needed && holders++ == 0) {
      sleeper = new Thread(FineTimer::sleepUntilInterrupted, "loopsmith-timer");
      sleeper.setDaemon(true);
      sleeper.start();
    }
  }

  public synchronized void release() {
    if (sleeper != null && --holders == 0) {
      sleeper.interrupt();
      sleeper = null;
    }
  }

  synchronized @Nullable Thread sleeper() {
    return sleeper;
  }

  private static void sleepUntilInterrupted() {
    try {
      while (true) {
        Thread.sleep(SLEEP_MILLIS);
      }
    } catch (InterruptedException released) {
      Thread.currentThread().interrupt();
    }
  }
}
