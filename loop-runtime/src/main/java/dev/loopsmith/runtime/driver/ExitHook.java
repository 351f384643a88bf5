package dev.loopsmith.runtime.driver;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.platform.JvmExit;
import dev.loopsmith.runtime.platform.Watchdog;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** The one shutdown hook of the loops that stop on exit. It is there only while one runs. */
final class ExitHook {
  /** With the last look and the warning, the exit is held up for no more than 5 s. */
  private static final long PATIENCE_NANOS = 4_800_000_000L;

  private static final Map<Ending, Loop> LOOPS = new LinkedHashMap<>();
  private static @Nullable Thread hook;

  private ExitHook() {}

  static void watch(Loop loop, Ending ending) {
    if (!add(loop, ending)) {
      loop.stop();
    }
    ending.atEnd(() -> remove(ending));
  }

  /** Returns false if the exit has begun. */
  private static synchronized boolean add(Loop loop, Ending ending) {
    LOOPS.put(ending, loop);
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

  private static synchronized Map<Ending, Loop> loops() {
    return new LinkedHashMap<>(LOOPS);
  }

  private static void stopAll() {
    long startNanos = System.nanoTime();
    Map<Ending, Loop> left = loops();
    // A stop can run hooks on the calling thread, if a pool has been shut down.
    Watchdog.daemon("loopsmith-stop", () -> loops().values().forEach(Loop::stop)).start();
    for (long waited = 0; waited < PATIENCE_NANOS; waited = System.nanoTime() - startNanos) {
      long waitedNanos = waited;
      left.keySet().removeIf(ending -> Closer.tryToEnd(ending, waitedNanos));
      if (left.isEmpty()) {
        return;
      }
      LockSupport.parkNanos(Closer.NANOS_BETWEEN_LOOKS / 5);
    }
    // Not the logger, which a shutdown hook of its own has closed by now.
    System.err.println(
        "Exiting before "
            + left.size()
            + " of Loopsmith's loops could stop within 5 s, among them "
            + left.values().iterator().next());
  }
}
