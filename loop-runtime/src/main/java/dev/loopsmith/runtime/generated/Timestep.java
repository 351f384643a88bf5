package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.core.frame.Stepper;
import dev.loopsmith.runtime.core.played.PartClocks;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Hands a frame its steps, under any timing policy. */
public final class Timestep {
  private final Stepper stepper;
  private final PartClocks clocks;

  Timestep(Stepper stepper, PartClocks clocks) {
    this.clocks = clocks;
    this.stepper = stepper;
  }

  /** Does nothing. Loops that version 0.1 generated call it. */
  public void awaitDeadline() {}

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

  /** Returns whether there is a part, and it gets the input or the step under way. */
  public boolean runs(@Nullable Object part) {
    return part != null && (clocks.arePlain() || clocks.takeTurn(part, stepper.rate()));
  }

  /** Like {@link #stepSeconds}, at a part's own speed. */
  public double secondsFor(Object part) {
    return stepSeconds() * speedOf(part);
  }

  /** Like {@link #stepIn}, at a part's own speed. */
  public double stepFor(Object part, TimeUnit unit) {
    return stepIn(unit) * speedOf(part);
  }

  /** Like {@link #wholeStepIn}, at a part's own speed. */
  public long wholeStepFor(Object part, TimeUnit unit) {
    return clocks.whole(part, stepper.rate(), stepper.grid(), unit);
  }

  /** Like {@link #alpha}, but 1 from a part's pause until its next step. */
  public double alphaFor(Object part) {
    return !clocks.arePlain() && clocks.isStill(part) ? 1 : alpha();
  }

  private double speedOf(Object part) {
    return clocks.arePlain() ? 1 : clocks.speedOf(part);
  }
}
