package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.driver.Gate;
import dev.loopsmith.runtime.driver.Stepper;
import dev.loopsmith.runtime.time.Timeline;
import java.util.concurrent.TimeUnit;

/** Hands a frame its steps, under any timing policy. */
public final class Timestep {
  private final Stepper stepper;
  private final Timeline timeline;

  private final Gate gate;
  private double stepSeconds;

  Timestep(Stepper stepper, Timeline timeline, Gate gate) {
    this.gate = gate;
    this.stepper = stepper;
    this.timeline = timeline;
  }

  /**
   * Waits out the last moments before the frame's deadline. A frame with hooks ahead of its first
   * {@link #nextStep} must call this before them.
   */
  public void awaitDeadline() {
    if (gate.shut && !gate.pass()) {
      gate.runLateTasks();
    }
  }

  /** Moves to the frame's next step, and returns whether there was one. */
  public boolean nextStep() {
    boolean due = stepper.nextStep();
    if (due) {
      stepSeconds = timeline.lane().seconds();
    }
    if (!gate.shut || gate.pass()) {
      return due;
    }
    stepper.undoFirstStep();
    gate.runLateTasks();
    return nextStep();
  }

  /** Returns the number of the {@linkplain LoopSpec#lane lane} that this step belongs to. */
  public int lane() {
    return timeline.lane().index();
  }

  /** Returns this step's length in seconds. */
  public double stepSeconds() {
    return stepSeconds;
  }

  /** Returns this step's length in a unit. */
  public double stepIn(TimeUnit unit) {
    return timeline.lane().in(unit);
  }

  /** Returns this step's length in whole units, with the remainder carried to later steps. */
  public long wholeStepIn(TimeUnit unit) {
    return timeline.lane().whole(unit);
  }

  /** Returns the progress into the next step, from 0 to 1. */
  public double alpha() {
    return timeline.alpha();
  }
}
