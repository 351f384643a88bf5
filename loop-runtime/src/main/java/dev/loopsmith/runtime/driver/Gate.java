package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.metrics.Frame;
import dev.loopsmith.runtime.pacing.Waiter;

/**
 * The last stretch of a wait, held back until just before a frame's first hook.
 *
 * <p>At 60 Hz a frame's bookkeeping runs on cold caches, and takes tens of microseconds that vary
 * from frame to frame. So a thread that is awake shortly before the deadline does that work first,
 * as if the deadline had come, and then waits for it here.
 */
public final class Gate {
  /** How long before its deadline a frame may be prepared. */
  static final long LEAD_NANOS = 1_000_000;

  private final FrameRunner runner;
  private final LoopClock clock;
  private final Waiter waiter;
  private final Controls controls;
  private final TaskQueue tasks;
  private final Frame frame;

  /** Whether a frame has been prepared, and none of its hooks may run yet. */
  public boolean shut;

  private long deadlineNanos;

  Gate(FrameRunner runner, LoopClock clock) {
    this.runner = runner;
    this.clock = clock;
    this.waiter = runner.waiter;
    this.controls = runner.controls;
    this.tasks = runner.tasks;
    this.frame = runner.recorder.frame();
  }

  void shutUntil(long nanos) {
    shut = true;
    deadlineNanos = nanos;
  }

  /**
   * Waits for the deadline. Returns false if the frame was prepared on old facts, because a task or
   * a change to the controls came meanwhile. Whatever follows the wait is pacing error.
   */
  public boolean pass() {
    shut = false;
    while (true) {
      // Done on every turn, so that it is in the cache for the turn that counts.
      boolean undisturbed = tasks.size() == 0 && !controls.hasChanged();
      long now = clock.nanoTime();
      frame.begin(now);
      if (deadlineNanos - now <= 0) {
        return undisturbed;
      }
      try {
        waiter.idle(deadlineNanos - now);
      } catch (InterruptedException e) {
        // The frame is too far along to call off, so it is the last one.
        runner.failures.interrupt();
      }
    }
  }

  /** Runs the tasks that came while the frame waited. */
  public void runLateTasks() {
    if (tasks.size() > 0 && !runner.runTasks()) {
      throw new FrameAbandoned();
    }
  }

  /** Unwinds the generated frame after a late task has stopped the loop with a failure. */
  static final class FrameAbandoned extends RuntimeException {
    private static final long serialVersionUID = 1;
  }
}
