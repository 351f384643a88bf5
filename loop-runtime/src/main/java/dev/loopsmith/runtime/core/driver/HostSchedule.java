package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Intake;
import dev.loopsmith.runtime.core.frame.FrameRunner;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.time.Stretch;
import dev.loopsmith.runtime.core.time.Timeline;

/**
 * Runs frames on a host's time, for {@code advance}. That time is one number, and a host may send
 * no frames during a pause. So the loop's own clock says how much of it was play, where the two
 * agree; otherwise it passed under the controls as they stand. Only the thread that owns the loop
 * calls it.
 */
final class HostSchedule {
  /** Times this close are one reading of one clock, give or take the rounding of a float. */
  private static final long SAME_NANOS = 1000;

  private final LoopClock clock;
  private final Controls controls;
  private final FrameRunner runner;
  private final Timeline timeline;
  private final Intake intake = new Intake();
  private final HostAgreement agreement = new HostAgreement();

  /** The time in the start hooks, which the host's second frame brings with it. */
  private long startUpNanos;

  private long firstFrameEndedAtNanos;
  private boolean lastFrameWasHeld;

  HostSchedule(LoopClock clock, Controls controls, FrameRunner runner, Timeline timeline) {
    this.clock = clock;
    this.controls = controls;
    this.runner = runner;
    this.timeline = timeline;
  }

  /** Runs one frame, unless the start hooks stop the loop. */
  void runFrameAfter(long hostNanos, boolean fromTimestamp, Lifecycle lifecycle) {
    long nowNanos = clock.nanoTime();
    long inStartHooksNanos = 0;
    boolean first = !runner.hasStarted();
    if (first) {
      runner.start();
      if (lifecycle.isStopAsked()) {
        return;
      }
      inStartHooksNanos = controls.startCounting() - nowNanos;
      nowNanos += inStartHooksNanos;
    }
    controls.collect(nowNanos, intake);
    agreement.next(hostNanos, intake.time().realNanos() + startUpNanos, fromTimestamp, first);
    apportion(hostNanos, intake.time(), first ? 0 : nowNanos - firstFrameEndedAtNanos);
    startUpNanos = inStartHooksNanos;
    lastFrameWasHeld = controls.isHeld();
    runner.takeIn(intake);
    runner.play(intake, nowNanos, intake.time().realNanos(), 0);
    if (first) {
      firstFrameEndedAtNanos = clock.nanoTime();
    }
  }

  /** Replaces the time that the loop's clock saw with the host's. */
  private void apportion(long hostNanos, Stretch time, long firstWaitNanos) {
    long playedNanos = Math.min(time.playedNanos(), hostNanos);
    long seenNanos = time.realNanos() + startUpNanos;
    long idleNanos = time.pausedNanos() + startUpNanos;
    long differenceNanos = Math.abs(hostNanos - seenNanos);
    double speed = time.speed();
    boolean anyPause = time.pausedNanos() > 0;
    time.clear();
    if (differenceNanos <= SAME_NANOS
        ? intake.wasHeld() || idleNanos > SAME_NANOS
        : idleNanos > SAME_NANOS
            && agreement.isMeasured(idleNanos, intake.periodNanos(), firstWaitNanos)) {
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
