package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.life.Driver;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.pacing.Waiter;
import java.util.concurrent.locks.LockSupport;

/** Drives a loop on one thread, which waits between frames. */
final class ThreadDriver implements Driver, Runnable {
  /**
   * A thread that is awake this close to a deadline does the frame's bookkeeping first. That code
   * runs on cold caches, and after the deadline its time would show as jitter.
   */
  private static final long LEAD_NANOS = 500_000;

  private final String description;

  private final Schedule schedule;
  private final Controls controls;
  private final Waiter waiter;
  private final Ending ending;
  private final Lifecycle lifecycle;

  ThreadDriver(
      String description, Schedule schedule, Controls controls, Waiter waiter, Ending ending) {

    this.description = description;

    this.schedule = schedule;
    this.controls = controls;
    this.waiter = waiter;
    this.ending = ending;
    lifecycle = ending.lifecycle();
  }

  @Override
  public void run() {
    if (!lifecycle.tryOwn()) {
      return;
    }
    try {

      while (nextFrame()) {
        schedule.passUncappedFrame(waiter);
      }
    } catch (InterruptedException e) {
      ending.interrupt();
    } catch (Throwable thrown) {
      ending.failWith(thrown);
    }
    ending.finishAndRethrow();
  }

  /** Waits for a frame and plays it. Returns false if the loop was stopped first. */
  private boolean nextFrame() throws InterruptedException {
    long remainingNanos = schedule.nanosUntilFrame();
    for (;
        remainingNanos > LEAD_NANOS && !isStopping();
        remainingNanos = schedule.nanosUntilFrame()) {
      idle(remainingNanos);
    }
    if (isStopping()) {
      return false;
    }
    schedule.takeIn(remainingNanos);
    while (remainingNanos > 0 && (remainingNanos = schedule.nanosUntilDeadline()) > 0) {
      idle(remainingNanos);
      if (isStopping()) {
        return false;
      }
    }
    schedule.play();
    return true;
  }

  private void idle(long remainingNanos) throws InterruptedException {
    if (controls.isActive()) {
      waiter.idle(remainingNanos);
    } else {
      waiter.park(remainingNanos);
    }
  }

  private boolean isStopping() {
    return lifecycle.isStopAsked() || Thread.currentThread().isInterrupted();
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public void wake() {
    Thread driving = lifecycle.owner();
    if (driving != null && driving != Thread.currentThread() && !lifecycle.hasEnded()) {
      LockSupport.unpark(driving);
    }
  }

  @Override
  public boolean mayBeTakenOver(long waitedNanos) {
    return false;
  }
}
