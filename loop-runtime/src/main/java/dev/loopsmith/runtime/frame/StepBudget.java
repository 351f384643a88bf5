package dev.loopsmith.runtime.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.time.Timeline;

/** Decides, instant by instant, whether the frame under way goes on updating. */
public final class StepBudget {
  /** Unlimited speed breaks off for input and drawing after this long. */
  private static final double UNLIMITED_FRAME_NANOS = 1e9 / 60;

  private final Timeline timeline;
  private final Controls controls;
  private final Lifecycle lifecycle;
  private final LoopClock clock;

  private long startNanos;
  private double budgetNanos;
  private boolean unlimited;
  private boolean stepped;
  private boolean stopCameFirst;
  private boolean cutShort;
  private int stepsGranted;

  public StepBudget(Timeline timeline, Controls controls, Lifecycle lifecycle, LoopClock clock) {
    this.timeline = timeline;
    this.controls = controls;
    this.lifecycle = lifecycle;
    this.clock = clock;
  }

  void beginFrame(long nowNanos, double periodNanos) {
    startNanos = nowNanos;
    budgetNanos = timeline.updateBudgetNanos(periodNanos);
    unlimited = controls.isUnlimited();
    stepped = false;
    cutShort = false;
    stepsGranted = 0;
  }

  /** Returns whether the timeline's next instant is to be taken in this frame. */
  boolean allowsInstant() {
    boolean allowed =
        (controls.isHeld() || unlimited)
            ? isGrantedInstantDue()
            : (timeline.isInstantDue() && (!stepped || mayGoOn()));
    if (allowed && !stepped) {
      stepped = true;
      stopCameFirst = lifecycle.isStopAsked();
    }
    return allowed;
  }

  private boolean mayGoOn() {
    if (cutShort) {
      return true;
    }
    if (lifecycle.isStopAsked() && !stopCameFirst) {
      return false;
    }
    if (timeline.isOutOfSteps() || hasSpent(budgetNanos)) {
      cutShort = true;
      timeline.cutFrameShort();
      return timeline.isInstantDue();
    }
    return true;
  }

  /** Handles the steps that real time does not pay for: single steps and unlimited speed. */
  private boolean isGrantedInstantDue() {
    if (stepsGranted > 0 && timeline.isInstantDue()) {
      return true;
    }
    if (stepped && lifecycle.isStopAsked()) {
      return false;
    }
    boolean granted =
        controls.isHeld()
            ? !hasSpent(budgetNanos) && controls.takeAskedStep()
            : stepsGranted < timeline.mostUnlimitedSteps() && !hasSpent(UNLIMITED_FRAME_NANOS);
    if (granted) {
      stepsGranted++;
      timeline.grantStep();
    }
    return granted;
  }

  /** A frame's first step is never refused for want of time. */
  private boolean hasSpent(double nanos) {
    return stepped && (double) (clock.nanoTime() - startNanos) >= nanos;
  }

  /** Counts the steps that an exception cut off as lateness, so that they cannot pile up. */
  void frameFailed() {
    if (!controls.isHeld() && timeline.isInstantDue()) {
      timeline.cutFrameShort();
    }
  }
}
