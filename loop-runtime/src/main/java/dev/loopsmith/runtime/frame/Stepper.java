package dev.loopsmith.runtime.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Intake;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.time.Steps;
import dev.loopsmith.runtime.time.Timeline;

/** Hands generated code its steps, one lane at a time. A step once handed out is final. */
public final class Stepper {
  private final Timeline timeline;
  private final Lanes lanes;
  private final StepBudget budget;
  private final Controls controls;
  private final Position position = new Position();
  private boolean inInstant;

  public Stepper(
      Timeline timeline, Lanes lanes, Controls controls, Lifecycle lifecycle, LoopClock clock) {
    this.timeline = timeline;
    this.lanes = lanes;
    this.controls = controls;
    budget = new StepBudget(timeline, controls, lifecycle, clock);
  }

  void takeIn(Intake intake) {
    timeline.setUpdatesPerSecond(controls.updatesPerSecond());
    timeline.beginFrame(intake.time(), intake.periodNanos());
  }

  void beginFrame(long nowNanos, Intake intake) {
    budget.beginFrame(nowNanos, intake.periodNanos());
  }

  /** Moves to the frame's next step, and returns whether there was one. */
  public boolean nextStep() {
    position.enter(OverrunCause.UPDATES);
    while (!nextStepOfInstant()) {
      timeline.setUpdatesPerSecond(controls.updatesPerSecond());
      if (!budget.allowsInstant()) {
        timeline.draw();
        position.enter(OverrunCause.RENDERING);
        return false;
      }
      inInstant = true;
      lanes.beginInstant(timeline);
    }
    return true;
  }

  /** Moves to the next step of the instant under way; if there is none, ends the instant. */
  boolean nextStepOfInstant() {
    if (inInstant && !lanes.advance()) {
      inInstant = false;
      position.reach(timeline.mainSteps());
    }
    return inInstant;
  }

  /** Takes note that generated code threw. If it was an update, its rate's step is over. */
  void hookFailed() {
    if (inInstant && position.phase() == OverrunCause.UPDATES) {
      lanes.skipRestOfRate();
    }
    budget.frameFailed();
  }

  public Position position() {
    return position;
  }

  public int lane() {
    return lanes.current();
  }

  /** Returns the steps of the current lane's rate. */
  public Steps steps() {
    return timeline.rate(lanes.currentRate());
  }

  public double alpha() {
    return timeline.alpha(Timeline.MAIN_RATE);
  }
}
