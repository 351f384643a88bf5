package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Intake;
import dev.loopsmith.runtime.core.frame.FrameRunner;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.pacing.FrameGrid;
import dev.loopsmith.runtime.core.pacing.Waiter;
import java.util.function.DoubleSupplier;

/** Runs frames by the loop's own clock, for a thread, a pool and {@code poll}. */
final class Schedule implements DoubleSupplier {
  private final LoopClock clock;
  private final Controls controls;
  private final FrameRunner runner;
  private final Ledger ledger;
  private final FrameGrid grid = new FrameGrid(0);
  private final Intake intake = new Intake();
  private long nowNanos;
  private long lastFrameAtNanos;

  Schedule(LoopClock clock, Controls controls, FrameRunner runner, Ledger ledger) {
    this.clock = clock;
    this.controls = controls;
    this.runner = runner;
    this.ledger = ledger;
  }

  /** Returns 0 if a frame is due. The first call runs the start hooks, and makes one due. */
  long nanosUntilFrame() {
    if (runner.hasStarted()) {
      nowNanos = clock.nanoTime();
    } else {
      runner.start();
      ledger.heartbeat().expectFramesEvery(this);
      nowNanos = controls.startCounting();
      lastFrameAtNanos = nowNanos;
      ledger.frame().begin(nowNanos, 0);
      grid.setPeriod(controls.waitPeriodNanos(), nowNanos);
      grid.startAt(nowNanos);
    }
    double periodNanos = controls.waitPeriodNanos();
    grid.setPeriod(periodNanos, nowNanos);
    return periodNanos == 0 ? 0 : Math.max(0, grid.deadlineNanos() - nowNanos);
  }

  /** Returns the time from one frame to the next, for the heartbeat. Any thread may ask. */
  @Override
  public double getAsDouble() {
    return controls.waitPeriodNanos();
  }

  /** Does the next frame's bookkeeping, as of this long after the last look at the clock. */
  void takeIn(long remainingNanos) {
    controls.collect(nowNanos + remainingNanos, intake);
    runner.takeIn(intake);
  }

  /** Like {@link #nanosUntilFrame}, for a frame that has been taken in and keeps its deadline. */
  long nanosUntilDeadline() {
    nowNanos = clock.nanoTime();
    return Math.max(0, grid.deadlineNanos() - nowNanos);
  }

  /** Plays the frame that has been taken in, now that the clock has shown it due. */
  void play() {
    // A frame that follows a long one did not wait, and its lateness is not the timer's.
    long lateNanos =
        intake.waitPeriodNanos() == 0
            ? 0
            : Math.min(nowNanos - grid.deadlineNanos(), nowNanos - ledger.frame().lastMarkNanos());
    runner.play(intake, nowNanos, nowNanos - lastFrameAtNanos, Math.max(0, lateNanos));
    lastFrameAtNanos = nowNanos;
    grid.frameBeganAt(nowNanos);
  }

  /** Runs a frame if one is due and no stop is, and returns the nanoseconds until the next. */
  long runFrameIfDue(Lifecycle lifecycle) {
    long remainingNanos = nanosUntilFrame();
    if (remainingNanos > 0 || lifecycle.isStopAsked()) {
      return remainingNanos;
    }
    takeIn(0);
    play();
    return controls.waitPeriodNanos() == 0 ? 0 : nanosUntilFrame();
  }

  /** Stands in for the display that would pace an uncapped frame, on a clock that nothing moves. */
  void passUncappedFrame(Waiter waiter) {
    if (controls.waitPeriodNanos() == 0 && !controls.isUnlimited()) {
      waiter.skipIfStillAt(lastFrameAtNanos, (long) Math.ceil(1e9 / controls.updatesPerSecond()));
    }
  }
}
