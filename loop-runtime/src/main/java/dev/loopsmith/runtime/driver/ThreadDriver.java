package dev.loopsmith.runtime.driver;

import dev.loopsmith.runtime.pacing.Waiter;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Drives a loop on one thread, which waits between frames. */
final class ThreadDriver implements Driver, Runnable {
  private final FrameRunner runner;
  private final String description;
  private volatile @Nullable Thread thread;

  ThreadDriver(FrameRunner runner, String description) {
    this.runner = runner;
    this.description = description;
  }

  @Override
  public void run() {
    if (!runner.lifecycle.tryOwn()) {
      return;
    }
    thread = Thread.currentThread();
    try {
      runFrames();
    } catch (InterruptedException e) {
      runner.failures.interrupt();
    } catch (Throwable thrown) {
      runner.failures.stopWith(thrown);
    }
    thread = null;
    runner.finish();
    runner.failures.rethrow();
  }

  private void runFrames() throws InterruptedException {
    Lifecycle lifecycle = runner.lifecycle;
    Schedule schedule = runner.schedule;
    Waiter waiter = runner.waiter;
    Thread self = Thread.currentThread();
    for (long now = runner.now();
        !lifecycle.isStopAsked() && !self.isInterrupted();
        now = schedule.now()) {
      if (schedule.beginBriefFrameAt(now)) {
        runner.runBriefFrame(now);
        continue;
      }
      long remainingNanos = schedule.nanosUntilFrame(now);
      if (remainingNanos == 0) {
        runner.runFullFrameAt(now);
      } else if (!schedule.active) {
        waiter.park(remainingNanos);
      } else if (remainingNanos <= Gate.LEAD_NANOS && isWorthPreparing()) {
        runner.runFrameAtDeadline();
      } else {
        waiter.idle(remainingNanos);
      }
    }
  }

  /** Fast frames keep the caches warm by themselves, and a manual clock has no jitter. */
  private boolean isWorthPreparing() {
    return runner.schedule.waitPeriodNanos > 2 * Gate.LEAD_NANOS && runner.waiter.reallyWaits();
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public void wake() {
    Thread driving = thread;
    if (driving != null && driving != Thread.currentThread()) {
      LockSupport.unpark(driving);
    }
  }

  @Override
  public boolean mayBeTakenOver(long waitedNanos) {
    return false;
  }
}
