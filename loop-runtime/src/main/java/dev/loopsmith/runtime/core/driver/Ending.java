package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.runtime.core.frame.FrameRunner;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.pacing.Waiter;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/** Ends a loop, on the thread that owns it: the last hooks, what the loop holds, then the news. */
final class Ending {
  private final Lifecycle lifecycle;
  private final FrameRunner runner;
  private final Waiter waiter;
  private final Failures failures;
  private final ArrayDeque<Runnable> releases = new ArrayDeque<>(0);
  private boolean released;

  Ending(Lifecycle lifecycle, FrameRunner runner, Waiter waiter, Failures failures) {
    this.lifecycle = lifecycle;
    this.runner = runner;
    this.waiter = waiter;
    this.failures = failures;
  }

  Lifecycle lifecycle() {
    return lifecycle;
  }

  /** Runs this after the stop hooks, or at once if they are over. */
  void atEnd(Runnable release) {
    synchronized (this) {
      if (!released) {
        releases.add(release);
        return;
      }
    }
    release.run();
  }

  private synchronized @Nullable Runnable nextRelease() {
    released = releases.isEmpty();
    return releases.poll();
  }

  void interrupt() {
    failures.interrupt();
  }

  void failWith(Throwable thrown) {
    failures.stopWith(thrown);
  }

  /** Ends a loop whose driver could not get going. */
  void abandon(Throwable cause) {
    if (lifecycle.tryOwn()) {
      failWith(cause);
      finish();
    }
  }

  void finishAndRethrow() {
    finish();
    failures.rethrow();
  }

  void finishAndReport() {
    finish();
    failures.reportAsUncaught();
  }

  /** No hook runs twice, so another thread can go on after one that called {@code System.exit}. */
  private void finish() {
    lifecycle.askStop();
    // The flag is lowered meanwhile, so that a stop hook can still block, say to save the game.
    boolean interrupted = Thread.interrupted();
    try {
      stopAndClose();
      for (Runnable part = nextRelease(); part != null; part = nextRelease()) {
        attempt(part);
      }
    } finally {
      lifecycle.end(failures.fatal());
      if (interrupted || failures.wasInterrupted()) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** It makes no lambda, since the heap may be full. */
  private void stopAndClose() {
    try {
      runner.stop();
    } catch (Throwable thrown) {
      failures.stopWith(thrown);
    }
    try {
      waiter.close();
    } catch (Throwable thrown) {
      failures.stopWith(thrown);
    }
    try {
      lifecycle.supervisor().loopEnded();
    } catch (Throwable thrown) {
      failures.stopWith(thrown);
    }
  }

  private void attempt(Runnable part) {
    try {
      part.run();
    } catch (Throwable thrown) {
      failures.stopWith(thrown);
    }
  }
}
