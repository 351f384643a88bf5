package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.metrics.Frame;
import dev.loopsmith.runtime.metrics.Recorder;
import dev.loopsmith.runtime.observers.Listeners;
import dev.loopsmith.runtime.pacing.FineTimer;
import dev.loopsmith.runtime.pacing.Waiter;
import dev.loopsmith.runtime.time.Timeline;
import java.util.concurrent.TimeUnit;

/**
 * The start, the frames and the end of a loop, the same under every driver. Only the thread that
 * owns the {@link Lifecycle} calls it.
 */
final class FrameRunner {
  /** After this long on tasks, the rest wait for the next frame. */
  private static final long TASK_BUDGET_NANOS = 50_000_000;

  /** With vsync an uncapped frame blocks for about a step, so it overruns only well past that. */
  private static final double UNCAPPED_OVERRUN_IN_STEPS = 1.5;

  final Lifecycle lifecycle;
  final Controls controls;
  final Timeline timeline;
  final Schedule schedule;
  final Stepper stepper;
  final Recorder recorder;
  final Failures failures;
  final Waiter waiter;
  final Gate gate;
  final TaskQueue tasks = new TaskQueue();

  private final Hooks hooks;
  private final LoopClock clock;
  private final Listeners listeners;
  private final Frame frame;
  private final boolean timed;
  private boolean started;

  FrameRunner(Settings settings, Collaborators collaborators, Hooks hooks) {
    this.hooks = hooks;
    clock = collaborators.clock();
    waiter = collaborators.waiter();
    timed = settings.metrics;
    lifecycle = new Lifecycle(settings.name);
    controls = new Controls(settings, clock);
    timeline =
        new Timeline(
            settings.timing,
            settings.updatesPerSecond,
            settings.maxLagMillis,
            settings.maxFrameSkips,
            settings.lanes);
    schedule = new Schedule(clock, controls, timeline);
    stepper =
        new Stepper(
            timeline, schedule, controls, lifecycle, clock, settings.timing == Timing.VARIABLE);
    recorder =
        new Recorder(clock, TimeUnit.MILLISECONDS.toNanos(settings.metricsIntervalMillis), timed);
    frame = recorder.frame();
    failures = new Failures(settings.name, lifecycle, recorder, collaborators.onError());
    listeners = new Listeners(settings.name, recorder, collaborators.listeners());
    gate = new Gate(this, clock);
  }

  /** Reads the clock for the next frame. The first call runs the start hooks before it does. */
  long now() {
    return started ? schedule.now() : start();
  }

  private long start() {
    started = true;
    FineTimer.SYSTEM.hold();
    try {
      hooks.start();
    } catch (Throwable thrown) {
      failures.handle(thrown);
    }
    long now = schedule.start();
    frame.begin(now);
    return now;
  }

  /** Runs a frame if one is due and no stop is, and returns the nanoseconds until the next. */
  long runFrameIfDue() {
    long now = now();
    if (schedule.beginBriefFrameAt(now)) {
      return runBriefFrame(now) ? 0 : schedule.nanosUntilFrame(schedule.now());
    }
    long remainingNanos = schedule.nanosUntilFrame(now);
    if (remainingNanos > 0 || lifecycle.isStopAsked()) {
      return remainingNanos;
    }
    runFullFrameAt(now);
    return schedule.waitPeriodNanos == 0 && !controls.hasChanged()
        ? 0
        : schedule.nanosUntilFrame(schedule.now());
  }

  /** Runs a frame that was due on the loop's own clock. */
  void runFullFrameAt(long nowNanos) {
    // A frame that follows a long one did not wait, and its lateness is not the timer's.
    long lateNanos =
        timed && schedule.waitPeriodNanos > 0
            ? Math.min(nowNanos - schedule.deadlineNanos(), nowNanos - frame.lastMarkNanos())
            : 0;
    schedule.beginFrameAt(nowNanos);
    stepper.frameBeganAt(nowNanos);
    runHooks(nowNanos);
    endFrame(lateNanos);
    schedule.planNextFrame();
  }

  /** Prepares the frame that is about to be due, whose hooks then wait at the {@link Gate}. */
  void runFrameAtDeadline() {
    long deadlineNanos = schedule.deadlineNanos();
    schedule.beginFrameAt(deadlineNanos);
    stepper.frameBeganAt(deadlineNanos);
    gate.shutUntil(deadlineNanos);
    runGeneratedFrame();
    long lateNanos = frame.startNanos() - deadlineNanos;
    schedule.frameOpenedLate(lateNanos);
    endFrame(lateNanos);
    schedule.planNextFrame();
  }

  /** Runs a frame on a host's time, unless the start hooks stop the loop. */
  void runFrameAfter(long elapsedNanos) {
    if (!controls.hasChanged() && schedule.beginBriefFrameAfter(elapsedNanos)) {
      runBriefFrame(timed ? clock.nanoTime() : 0);
    } else {
      runFullFrameAfter(elapsedNanos);
    }
  }

  private void runFullFrameAfter(long elapsedNanos) {
    if (!started) {
      start();
      if (lifecycle.isStopAsked()) {
        return;
      }
    }
    schedule.beginFrameAfter(elapsedNanos);
    long nowNanos = 0;
    if (timed) {
      nowNanos = clock.nanoTime();
      stepper.frameBeganAt(nowNanos);
    }
    runHooks(nowNanos);
    endFrame(0);
  }

  /** Runs a frame that the schedule began as brief; returns whether the controls are unchanged. */
  boolean runBriefFrame(long nowNanos) {
    runHooks(nowNanos);
    // A hook may have paused the loop and taken a single step.
    if (controls.hasChanged()) {
      endFrame(0);
      return false;
    }
    recorder.recordBrief(schedule.realNanos);
    return true;
  }

  private void runHooks(long nowNanos) {
    if (timed) {
      frame.begin(nowNanos);
    }
    if (tasks.size() == 0 || runTasks()) {
      runGeneratedFrame();
    }
  }

  private void runGeneratedFrame() {
    try {
      hooks.frame();
    } catch (Gate.FrameAbandoned alreadyHandled) {
      frame.skipLap();
    } catch (Throwable thrown) {
      stepper.frameFailed();
      failures.handle(thrown);
      frame.skipLap();
    }
  }

  /** Runs the tasks that were waiting when the frame began; returns whether the frame goes on. */
  boolean runTasks() {
    long startNanos = clock.nanoTime();
    for (int left = tasks.size();
        left > 0 && !failures.isEnding() && clock.nanoTime() - startNanos < TASK_BUDGET_NANOS;
        left--) {
      runNextTask();
    }
    frame.ranTasks();
    return !failures.isEnding();
  }

  private void runNextTask() {
    Runnable task = tasks.poll();
    try {
      if (task != null) {
        task.run();
      }
    } catch (TaskQueue.Closed refused) {
      // A task that queues its successor is refused as the loop ends, which is no failure.
      if (!lifecycle.isStopAsked()) {
        failures.handle(refused);
      }
    } catch (Throwable thrown) {
      failures.handle(thrown);
    }
  }

  private void endFrame(long lateNanos) {
    if (timed) {
      frame.waited(lateNanos, schedule.throttled);
    }
    boolean intervalClosed =
        recorder.record(
            schedule.realNanos,
            schedule.pausedNanos,
            schedule.waitPeriodNanos == 0 ? 0 : schedule.longestWaitPeriodNanos,
            timeline.mainSteps(),
            timeline.gameNanos(),
            timeline.droppedNanos());
    if (timed && (listeners.any() || intervalClosed)) {
      report(intervalClosed);
    }
    stepper.endFrame();
    if (schedule.waitPeriodNanos == 0 && !(timed && listeners.any())) {
      schedule.allowBriefFrames(recorder.nanosLeftInInterval());
    }
    schedule.endFrame();
  }

  private void report(boolean intervalClosed) {
    double budgetNanos =
        schedule.waitPeriodNanos > 0
            ? schedule.waitPeriodNanos + 1
            : schedule.periodNanos * UNCAPPED_OVERRUN_IN_STEPS;
    boolean overran =
        !schedule.unlimited && (double) (frame.wakeErrorNanos() + frame.busyNanos()) > budgetNanos;
    listeners.frameEnded(overran, intervalClosed);
    if (intervalClosed && !failures.isEnding()) {
      try {
        hooks.report();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
    frame.skipLap();
  }

  /** Ends a loop whose driver could not get going. */
  void abandon(Throwable cause) {
    if (lifecycle.tryOwn()) {
      failures.stopWith(cause);
      finish();
    }
  }

  /** Runs the last tasks and the stop hooks, frees what the loop holds and announces the end. */
  void finish() {
    lifecycle.askStop();
    // The flag is lowered meanwhile, so that a stop hook can still block, say to save the game.
    boolean interrupted = Thread.interrupted();
    try {
      tasks.close();
      while (tasks.size() > 0) {
        runNextTask();
      }
      if (started) {
        FineTimer.SYSTEM.release();
        hooks.stop();
      }
    } catch (Throwable thrown) {
      failures.handle(thrown);
    } finally {
      listeners.loopEnded();
      waiter.close();
      lifecycle.end(failures.fatal());
      if (interrupted || failures.wasInterrupted()) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
