package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.core.frame.Stepper;
import java.util.concurrent.TimeUnit;

/** Hands a frame its steps, under any timing policy. */
public final class Timestep {
  private final Stepper stepper;

  Timestep(Stepper stepper) {
    this.stepper = stepper;
  }

  /** Moves to the frame's next step, and returns whether there was one. */
  public boolean nextStep() {
    return stepper.nextStep();
  }

  /** Returns the number of the {@linkplain LoopSpec#lane lane} that this step belongs to. */
  public int lane() {
    return stepper.lane();
  }

  /** Returns this step's length in seconds. */
  public double stepSeconds() {
    return stepper.grid().seconds();
  }

  /** Returns this step's length in a unit. */
  public double stepIn(TimeUnit unit) {
    return stepper.grid().in(unit);
  }

  /** Returns this step's length in whole units, with the remainder carried to later steps. */
  public long wholeStepIn(TimeUnit unit) {
    return stepper.grid().whole(unit);
  }

  /** Returns the progress into the next step, from 0 to 1. */
  public double alpha() {
    return stepper.alpha();
  }
}
