package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.runtime.core.life.Driver;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.JvmExit;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.platform.Watchdog;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Waits for a stopped loop to end, and ends it where its own thread will not. Any thread may call
 * it.
 */
final class Closer {
  /** An exit, or a pool that never comes, gives no signal. The end itself does. */
  private static final long NANOS_BETWEEN_LOOKS = 50_000_000;

  private static final long NANOS_UNTIL_WARNING = 5_000_000_000L;

  /** The loop that each thread is waiting for. */
  private static final Map<Thread, Lifecycle> AWAITED = new HashMap<>();

  private Closer() {}

  /** Returns whether the loop has ended. An interrupt is kept for later. */
  static boolean awaitEnd(Ending ending, long patienceNanos) {
    return Facilities.either(() -> waitAmongThreads(ending, patienceNanos), () -> endAlone(ending));
  }

  /** With one thread there is nobody to wait for. */
  private static boolean endAlone(Ending ending) {
    if (ending.lifecycle().tryOwn()) {
      ending.finishAndRethrow();
    }
    return ending.lifecycle().hasEnded();
  }

  private static boolean waitAmongThreads(Ending ending, long patienceNanos) {
    Lifecycle lifecycle = ending.lifecycle();
    long startNanos = System.nanoTime();
    boolean warned = false;
    boolean interrupted = false;
    try {
      for (long waited = 0; !tryToEnd(ending, waited); waited = System.nanoTime() - startNanos) {
        if (waited > NANOS_UNTIL_WARNING && !warned) {
          warned = true;
          warn(lifecycle);
        }
        if (waited >= patienceNanos || !beginWait(lifecycle)) {
          return lifecycle.hasEnded();
        }
        try {
          lifecycle.awaitEnd(Math.min(NANOS_BETWEEN_LOOKS, patienceNanos - waited));
        } catch (InterruptedException e) {
          interrupted = true;
        } finally {
          endWait();
        }
      }
      return true;
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Returns whether there is nothing more to wait for. */
  static boolean tryToEnd(Ending ending, long waitedNanos) {
    Lifecycle lifecycle = ending.lifecycle();
    if (lifecycle.isSettled()) {
      return true;
    }
    Thread owner = lifecycle.owner();
    Driver driver = lifecycle.driver();
    if (owner == null
        ? driver == null || !driver.mayBeTakenOver(waitedNanos)
        : !JvmExit.holds(owner)) {
      return false;
    }
    if (JvmExit.isUnderWay()) {
      // On a shutdown hook's own thread, a stop hook that calls System.exit would hang the JVM.
      Watchdog.daemon("loopsmith-stop", () -> endIfStillWith(owner, ending)).start();
    } else if (lifecycle.tryOwn()) {
      ending.finishAndRethrow();
    }
    return owner == null ? lifecycle.isSettled() : lifecycle.hasEnded();
  }

  private static void endIfStillWith(@Nullable Thread owner, Ending ending) {
    if (ending.lifecycle().takeFrom(owner)) {
      ending.finishAndReport();
    }
  }

  /** Returns false if the loop's thread is this one, or is waiting for it by way of any others. */
  private static synchronized boolean beginWait(Lifecycle lifecycle) {
    Lifecycle awaited = lifecycle;
    for (int hops = 0; awaited != null && hops <= AWAITED.size(); hops++) {
      Thread owner = awaited.owner();
      if (owner == Thread.currentThread()) {
        return false;
      }
      awaited = AWAITED.get(owner);
    }
    AWAITED.put(Thread.currentThread(), lifecycle);
    return true;
  }

  private static synchronized void endWait() {
    AWAITED.remove(Thread.currentThread());
  }

  private static void warn(Lifecycle lifecycle) {
    Log.warn(
        "close() has waited 5 s for "
            + lifecycle.name()
            + " to end. If a hook needs the closing thread, as Window.dispose() needs AWT's, neither can go on:"
            + " use WindowBinder.bind(loop, window), stop() or close(Duration) instead."
            + describe("The closing thread", Thread.currentThread())
            + describe("The loop's thread", lifecycle.owner()));
  }

  static String describe(String role, @Nullable Thread thread) {
    return thread == null
        ? "\n" + role + " has not begun."
        : "\n" + role + ", \"" + thread.getName() + "\":" + Log.stack(thread.getStackTrace());
  }
}
