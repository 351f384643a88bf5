package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.time.Timeline;

/** Decides, step by step, whether the frame under way goes on updating. */
public final class Stepper {
  /**
   * Unlimited speed breaks off for input and drawing after this long, or on a clock that stands
   * still, this many steps.
   */
  private static final double UNLIMITED_FRAME_NANOS = 1e9 / 60;

  private static final int UNLIMITED_FRAME_STEPS = 1000;

  private final Timeline timeline;
  private final Schedule schedule;
  private final Controls controls;
  private final Lifecycle lifecycle;
  private final LoopClock clock;
  private final int mostUnlimitedSteps;

  private boolean stepped;
  private boolean stopCameFirst;
  private boolean gaveUp;
  private int stepsGranted;
  private boolean startIsKnown;
  private long startNanos;

  Stepper(
      Timeline timeline,
      Schedule schedule,
      Controls controls,
      Lifecycle lifecycle,
      LoopClock clock,
      boolean oneUpdateAFrame) {
    this.timeline = timeline;
    this.schedule = schedule;
    this.controls = controls;
    this.lifecycle = lifecycle;
    this.clock = clock;
    this.mostUnlimitedSteps = oneUpdateAFrame ? 1 : UNLIMITED_FRAME_STEPS;
  }

  /** Says when the frame began. Without this, the clock is read only once a step is taken. */
  void frameBeganAt(long nowNanos) {
    startIsKnown = true;
    startNanos = nowNanos;
  }

  /** Takes the next step, if this frame has one. */
  public boolean nextStep() {
    boolean due =
        (controls.isFrozen() || schedule.unlimited)
            ? isGrantedStepDue()
            : (timeline.isStepDue() && (!stepped || mayGoOn()));
    if (!due) {
      return false;
    }
    if (!stepped) {
      stepped = true;
      stopCameFirst = lifecycle.isStopAsked();
      if (!startIsKnown) {
        frameBeganAt(clock.nanoTime());
      }
    }
    timeline.takeStep();
    return true;
  }

  /** Takes back the frame's first step, before any hook has seen it. */
  public void undoFirstStep() {
    if (stepped) {
      stepped = false;
      timeline.undoStep();
    }
  }

  private boolean mayGoOn() {
    if (gaveUp || timeline.isInstantUnfinished()) {
      return true;
    }
    if (lifecycle.isStopAsked() && !stopCameFirst) {
      return false;
    }
    if (timeline.isOutOfSkips() || hasSpent(timeline.updateBudgetNanos(schedule.periodNanos))) {
      gaveUp = true;
      timeline.giveUpFrame();
      return timeline.isStepDue();
    }
    return true;
  }

  /** Handles the steps that real time does not pay for: single steps and unlimited speed. */
  private boolean isGrantedStepDue() {
    if ((stepped && timeline.isInstantUnfinished()) || (stepsGranted > 0 && timeline.isStepDue())) {
      return true;
    }
    if (stepped && lifecycle.isStopAsked()) {
      return false;
    }
    boolean granted =
        controls.isFrozen()
            ? !(stepped && hasSpent(timeline.updateBudgetNanos(schedule.periodNanos)))
                && controls.takeAskedStep()
            : stepsGranted < mostUnlimitedSteps && !(stepped && hasSpent(UNLIMITED_FRAME_NANOS));
    if (granted) {
      stepsGranted++;
      timeline.grantStep();
    }
    return granted;
  }

  private boolean hasSpent(double nanos) {
    return (double) (clock.nanoTime() - startNanos) >= nanos;
  }

  /** Counts the steps that an exception cut off as lateness, so that they cannot pile up. */
  void frameFailed() {
    if (!controls.isFrozen() && timeline.isStepDue()) {
      timeline.giveUpFrame();
    }
  }

  void endFrame() {
    stepped = false;
    gaveUp = false;
    stepsGranted = 0;
    startIsKnown = false;
  }
}
