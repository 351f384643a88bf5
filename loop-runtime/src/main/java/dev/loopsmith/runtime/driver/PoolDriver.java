package dev.loopsmith.runtime.driver;

import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Drives a loop as a chain of tasks on a shared pool, each of which schedules the next. */
final class PoolDriver implements Driver, Runnable {
  /**
   * The pool may never get to the loop: the thread that is closing it may be the pool's only one.
   */
  private static final long CLOSE_PATIENCE_NANOS = 1_000_000_000;

  private final FrameRunner runner;
  private final ScheduledExecutorService pool;

  private @Nullable Future<?> scheduled;
  private boolean running;
  private boolean woken;

  PoolDriver(FrameRunner runner, ScheduledExecutorService pool) {
    this.runner = runner;
    this.pool = pool;
  }

  /** Schedules the first frame. If the pool refuses it, the loop ends with that failure. */
  void start() {
    try {
      schedule(0);
    } catch (RejectedExecutionException refusal) {
      runner.abandon(refusal);
      throw refusal;
    }
  }

  @Override
  public void run() {
    synchronized (this) {
      // Cancelling does not stop a task that has just begun, so a wake-up can leave two.
      if (running || !runner.lifecycle.tryOwn()) {
        return;
      }
      running = true;
      woken = false;
    }
    long delayNanos = 0;
    try {
      delayNanos = runner.runFrameIfDue();
      if (!runner.lifecycle.isStopAsked() && runner.waiter.skip(delayNanos)) {
        delayNanos = 0;
      }
    } catch (Throwable thrown) {
      runner.failures.stopWith(thrown);
    }
    if (runner.lifecycle.isStopAsked()) {
      finish();
    } else {
      runner.lifecycle.disown();
      goOn(delayNanos, true);
    }
  }

  @Override
  public void wake() {
    goOn(0, false);
  }

  private void goOn(long delayNanos, boolean afterFrame) {
    RejectedExecutionException refusal = null;
    synchronized (this) {
      if ((running && !afterFrame) || runner.lifecycle.hasEnded()) {
        woken = true;
        return;
      }
      running = false;
      try {
        schedule(woken ? 0 : delayNanos);
      } catch (RejectedExecutionException e) {
        refusal = e;
      }
    }
    // A pool that is shutting down may discard the task instead of refusing it.
    boolean shutDown = pool.isShutdown();
    if ((shutDown || refusal != null) && runner.lifecycle.tryOwn()) {
      if (!shutDown && refusal != null) {
        runner.failures.stopWith(refusal);
      }
      finish();
    }
  }

  private synchronized void schedule(long delayNanos) {
    if (scheduled != null) {
      scheduled.cancel(false);
    }
    scheduled = pool.schedule(this, delayNanos, TimeUnit.NANOSECONDS);
  }

  private void finish() {
    runner.finish();
    runner.failures.reportAsUncaught();
  }

  @Override
  public String description() {
    return "a pool";
  }

  @Override
  public boolean mayBeTakenOver(long waitedNanos) {
    return pool.isShutdown() || waitedNanos > CLOSE_PATIENCE_NANOS;
  }
}
