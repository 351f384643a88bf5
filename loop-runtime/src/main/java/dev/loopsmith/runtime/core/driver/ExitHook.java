package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.platform.JvmExit;
import dev.loopsmith.runtime.core.platform.Watchdog;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The one shutdown hook of the loops that stop on exit. It is there only while one runs. Any thread
 * may call it.
 */
final class ExitHook {
  /** With the last look and the warning, the exit is held up for no more than 5 s. */
  private static final long PATIENCE_NANOS = 4_800_000_000L;

  /** Short, since the exit waits for the next look even when every loop has ended. */
  private static final long NANOS_BETWEEN_LOOKS = 10_000_000;

  /** Each with the call that stops it. */
  private static final Map<Ending, Runnable> LOOPS = new LinkedHashMap<>();

  private static @Nullable Thread hook;

  private ExitHook() {}

  static void watch(Runnable stop, Ending ending) {
    if (!add(stop, ending)) {
      stop.run();
    }
    ending.atEnd(() -> remove(ending));
  }

  /** Returns false if the exit has begun. */
  private static synchronized boolean add(Runnable stop, Ending ending) {
    LOOPS.put(ending, stop);
    try {
      if (hook == null) {
        hook = new Thread(ExitHook::stopAll, "loopsmith-exit");
        Runtime.getRuntime().addShutdownHook(hook);
      }
      return !JvmExit.isUnderWay();
    } catch (IllegalStateException exiting) {
      return false;
    }
  }

  private static synchronized void remove(Ending ending) {
    LOOPS.remove(ending);
    if (LOOPS.isEmpty() && hook != null) {
      try {
        Runtime.getRuntime().removeShutdownHook(hook);
        hook = null;
      } catch (IllegalStateException exiting) {
        // The hook is running, and finds nothing left.
      }
    }
  }

  private static synchronized Map<Ending, Runnable> loops() {
    return new LinkedHashMap<>(LOOPS);
  }

  private static void stopAll() {
    long startNanos = System.nanoTime();
    Map<Ending, Runnable> loops = loops();
    List<Ending> left = new ArrayList<>(loops.keySet());
    left.forEach(ending -> ending.lifecycle().askStop());
    // This wakes them. It can also run hooks on the calling thread, if a pool has been shut down.
    Watchdog.daemon("loopsmith-stop", () -> loops.values().forEach(Runnable::run)).start();
    while (System.nanoTime() - startNanos < PATIENCE_NANOS) {
      left.removeIf(ending -> tryToEnd(ending, System.nanoTime() - startNanos));
      if (left.isEmpty()) {
        return;
      }
      LockSupport.parkNanos(NANOS_BETWEEN_LOOKS);
    }
    warn(left);
  }

  /** One look at thousands of loops can itself outlast the patience. */
  private static boolean tryToEnd(Ending ending, long waitedNanos) {
    return waitedNanos < PATIENCE_NANOS && Closer.tryToEnd(ending, waitedNanos);
  }

  private static void warn(List<Ending> left) {
    left.removeIf(ending -> ending.lifecycle().hasEnded());
    for (Ending ending : left) {
      Lifecycle lifecycle = ending.lifecycle();
      String where = Closer.describe("Its thread", lifecycle.owner());
      if (!lifecycle.hasEnded()) {
        // Not the logger, which a shutdown hook of its own has closed by now.
        System.err.println(
            "Exiting before "
                + left.size()
                + " of Loopsmith's loops could stop within 5 s, among them "
                + lifecycle.name()
                + ". Shorten its hooks, or call close() in a shutdown hook of your own, which has no limit."
                + where);
        return;
      }
    }
  }
}
