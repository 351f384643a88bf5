package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Intake;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.frame.FrameRunner;
import dev.loopsmith.runtime.time.Stretch;
import dev.loopsmith.runtime.time.Timeline;

/**
 * Runs frames on a host's time, for {@code advance}. That time is one number, and a host may send
 * no frames during a pause. So the loop's own clock says how much of it was play, where the two
 * agree; otherwise it passed under the controls as they stand.
 */
final class HostSchedule {
  private static final long SAME_NANOS = 1000;

  private final LoopClock clock;
  private final Controls controls;
  private final FrameRunner runner;
  private final Timeline timeline;
  private final Intake intake = new Intake();

  /** The time in the start hooks, which the host's second frame brings with it. */
  private long startUpNanos;

  private boolean lastFrameWasHeld;

  HostSchedule(LoopClock clock, Controls controls, FrameRunner runner, Timeline timeline) {
    this.clock = clock;
    this.controls = controls;
    this.runner = runner;
    this.timeline = timeline;
  }

  /** Runs one frame, unless the start hooks stop the loop. */
  void runFrameAfter(long hostNanos, Lifecycle lifecycle) {
    long nowNanos = clock.nanoTime();
    long inStartHooksNanos = 0;
    if (!runner.hasStarted()) {
      runner.start();
      if (lifecycle.isStopAsked()) {
        return;
      }
      inStartHooksNanos = controls.startCounting() - nowNanos;
      nowNanos += inStartHooksNanos;
    }
    controls.collect(nowNanos, intake);
    apportion(hostNanos, intake.time());
    startUpNanos = inStartHooksNanos;
    lastFrameWasHeld = controls.isHeld();
    runner.takeIn(intake);
    runner.play(intake, nowNanos, intake.time().realNanos(), 0);
  }

  /** Replaces the time that the loop's clock saw with the host's. */
  private void apportion(long hostNanos, Stretch time) {
    long playedNanos = Math.min(time.playedNanos(), hostNanos);
    long seenNanos = time.realNanos() + startUpNanos;
    long idleNanos = time.pausedNanos() + startUpNanos;
    long differenceNanos = Math.abs(hostNanos - seenNanos);
    double speed = time.speed();
    boolean anyPause = time.pausedNanos() > 0;
    time.clear();
    if (differenceNanos <= SAME_NANOS
        ? intake.wasHeld() || idleNanos > SAME_NANOS
        : (double) idleNanos > intake.periodNanos() && differenceNanos <= hostNanos / 8) {
      time.addPlay(playedNanos, speed);
      time.addPause(anyPause ? Math.max(0, hostNanos - playedNanos - startUpNanos) : 0);
    } else if (intake.wasHeld()
        && seenNanos < hostNanos / 2
        && (double) hostNanos > longestPlayNanos()) {
      // The clock cannot tell, but a frame this late after a pause has the pause in it.
      long frameNanos = (long) Math.ceil(intake.periodNanos());
      time.addPause(hostNanos - frameNanos);
      controls.addTo(time, frameNanos);
    } else {
      controls.addTo(time, hostNanos);
    }
  }

  /** A host that sent frames during the pause is believed for as long as the lag limit allows. */
  private double longestPlayNanos() {
    return lastFrameWasHeld
        ? timeline.allowanceNanos(intake.periodNanos())
        : timeline.updateBudgetNanos(intake.periodNanos());
  }
}
