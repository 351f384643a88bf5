package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.runtime.core.life.Driver;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.pacing.Waiter;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Drives a loop as a chain of tasks on a shared pool. The pool holds one timer for the next frame,
 * and at most one further task, which looks at controls that have changed.
 */
final class PoolDriver implements Driver {
  /** The pool may be too busy to get to a loop that is being closed. */
  private static final long CLOSE_PATIENCE_NANOS = 1_000_000_000;

  /** The pool that this thread belongs to, if it has ever run a frame. */
  private static final ThreadLocal<@Nullable Object> POOL_OF_THREAD = new ThreadLocal<>();

  private final ScheduledExecutorService pool;
  private final Schedule schedule;
  private final Waiter waiter;
  private final Ending ending;
  private final Lifecycle lifecycle;
  private final Runnable timerTask;
  private @Nullable ScheduledFuture<?> timer;
  private boolean timerFired;
  private boolean lookQueued;
  private boolean running;
  private boolean wokenWhileRunning;

  PoolDriver(ScheduledExecutorService pool, Schedule schedule, Waiter waiter, Ending ending) {
    this.pool = pool;
    this.schedule = schedule;
    this.waiter = waiter;
    this.ending = ending;
    lifecycle = ending.lifecycle();
    timerTask = () -> run(true);
  }

  /** Schedules the first frame. */
  void start() {
    PoolWatch.add(this);
    ending.atEnd(this::leavePool);
    synchronized (this) {
      setTimer(0);
    }
  }

  private void leavePool() {
    PoolWatch.remove(this);
    cancelTimer();
  }

  private void run(boolean byTimer) {
    synchronized (this) {
      timerFired |= byTimer;
      lookQueued &= byTimer;
      wokenWhileRunning = running;
      if (running || !lifecycle.tryOwn()) {
        return;
      }
      running = true;
    }
    POOL_OF_THREAD.set(pool);
    long delayNanos = 0;
    try {
      delayNanos = schedule.runFrameIfDue(lifecycle);
      if (!lifecycle.isStopAsked()) {
        schedule.passUncappedFrame(waiter);
        delayNanos = waiter.skip(delayNanos) ? 0 : delayNanos;
      }
    } catch (Throwable thrown) {
      ending.failWith(thrown);
    }
    if (lifecycle.tryDisown()) {
      goOn(true, delayNanos);
    } else {
      ending.finishAndReport();
    }
  }

  @Override
  public void wake() {
    goOn(false, 0);
  }

  private void goOn(boolean afterRun, long delayNanos) {
    Throwable refusal = null;
    try {
      submit(afterRun, delayNanos);
    } catch (RuntimeException | Error failure) {
      refusal = failure;
    }
    // A pool that is shutting down may discard the task instead of refusing it.
    boolean shutDown = pool.isShutdown();
    if ((shutDown || refusal != null) && lifecycle.tryOwn()) {
      if (!shutDown && refusal != null) {
        ending.failWith(refusal);
      }
      ending.finishAndReport();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  private synchronized void submit(boolean afterRun, long delayNanos) {
    if (afterRun) {
      running = false;
      setTimer(wokenWhileRunning ? 0 : delayNanos);
    } else if (running) {
      wokenWhileRunning = true;
    } else if (!lookQueued && !lifecycle.hasEnded()) {
      lookQueued = true;
      pool.schedule(() -> run(false), 0, TimeUnit.NANOSECONDS);
    }
  }

  /** A cancelled task may stay in the pool's queue until its time, so few timers are cancelled. */
  private void setTimer(long delayNanos) {
    long newDelayNanos = delayNanos;
    if (timer != null && !timerFired) {
      long pendingNanos = timer.getDelay(TimeUnit.NANOSECONDS);
      if (pendingNanos <= delayNanos) {
        return;
      }
      // Early by half, so that a run of ever nearer deadlines replaces it only a few times.
      newDelayNanos = Math.min(delayNanos, pendingNanos / 2);
    }
    cancelTimer();
    timerFired = false;
    timer = pool.schedule(timerTask, newDelayNanos, TimeUnit.NANOSECONDS);
  }

  private synchronized void cancelTimer() {
    if (timer != null) {
      timer.cancel(false);
      timer = null;
    }
  }

  /** Returns whether the pool has thrown the next frame away without a word. */
  synchronized boolean isAbandoned() {
    return !running && ((timer != null && timer.isCancelled()) || pool.isTerminated());
  }

  void endIfIdle() {
    if (lifecycle.tryOwn()) {
      ending.finishAndReport();
    }
  }

  @Override
  public String description() {
    return "a pool";
  }

  /** A thread of the pool does not wait for the pool, of which it may be the only one. */
  @Override
  public boolean mayBeTakenOver(long waitedNanos) {
    return POOL_OF_THREAD.get() == pool || pool.isShutdown() || waitedNanos > CLOSE_PATIENCE_NANOS;
  }
}
