package dev.loopsmith.runtime.frame;

import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.control.Intake;
import dev.loopsmith.runtime.time.Steps;
import dev.loopsmith.runtime.time.Timeline;

/** Hands generated code its steps, one lane at a time. A step once handed out is final. */
public final class Stepper {
  private final Timeline timeline;
  private final Lanes lanes;
  private final StepBudget budget;
  private final TickBoundary boundary;
  private final Position position;
  private final Journal journal;
  private final Failures failures;
  private boolean inInstant;
  private boolean inTick;

  public Stepper(
      Timeline timeline,
      Lanes lanes,
      StepBudget budget,
      TickBoundary boundary,
      Position position,
      Journal journal,
      Failures failures) {
    this.timeline = timeline;
    this.lanes = lanes;
    this.budget = budget;
    this.boundary = boundary;
    this.position = position;
    this.journal = journal;
    this.failures = failures;
  }

  void beginFrame(long nowNanos, long sinceLastNanos, Intake intake) {
    budget.beginFrame(nowNanos, intake.periodNanos());
    position.beginFrame(sinceLastNanos);
  }

  /** Ends a phase of the frame, which is when a scene may change. */
  void enter(OverrunCause phase) {
    boundary.changeParts();
    position.enter(phase);
  }

  /** Moves to the frame's next step, and returns whether there was one. */
  public boolean nextStep() {
    if (position.phase() != OverrunCause.UPDATES) {
      enter(OverrunCause.UPDATES);
    }
    while (!nextStepOfInstant()) {
      leaveIfEnding();
      if (!journal.prepareInstant() || !budget.allowsInstant()) {
        timeline.draw();
        position.noteAlphas();
        position.enter(OverrunCause.RENDERING);
        return false;
      }
      inInstant = true;
      inTick = lanes.beginInstant(timeline);
      journal.instantBegan(inTick);
      if (inTick) {
        position.noteTicksBehind();
        boundary.beginTick(position.tick());
        leaveIfEnding();
      }
    }
    return true;
  }

  private void leaveIfEnding() {
    if (failures.isEnding()) {
      throw Failures.handled();
    }
  }

  /** Moves to the next step of the instant under way; if there is none, ends the instant. */
  boolean nextStepOfInstant() {
    if (inInstant && !lanes.advance()) {
      if (inTick) {
        journal.tickEnded(position.tick());
      }
      position.reachNextTick();
      boundary.changeParts();
      inInstant = false;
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

  /** Returns whether a step, or a change of scene that it made, is running. */
  public boolean isStepping() {
    return inInstant;
  }

  void close(boolean started) {
    boundary.close(position.tick(), started);
  }

  OverrunCause phase() {
    return position.phase();
  }

  public int lane() {
    return lanes.current();
  }

  /** Returns the steps of the current lane's rate. */
  public Steps steps() {
    return timeline.rate(lanes.currentRate());
  }

  public double alpha() {
    return position.alpha();
  }
}
