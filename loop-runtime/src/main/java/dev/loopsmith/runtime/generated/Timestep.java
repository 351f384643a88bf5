package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.driver.Stepper;
import dev.loopsmith.runtime.time.Timeline;
import java.util.concurrent.TimeUnit;

/** Hands a frame its steps, under any timing policy. */
public final class Timestep {
  private final Stepper stepper;
  private final Timeline timeline;

  Timestep(Stepper stepper, Timeline timeline) {
    this.stepper = stepper;
    this.timeline = timeline;
  }

  /** Moves to the frame's next step, and returns whether there was one. */
  public boolean nextStep() { return stepper.nextStep(); }

  /** Returns the number of the {@linkplain LoopSpec#lane lane} that this step belongs to. */
  public int lane() { return timeline.lane().index(); }

  /** Returns this step's length in seconds. */
  public double stepSeconds() { return timeline.lane().seconds(); }

  /** Returns this step's length in a unit. */
  public double stepIn(TimeUnit unit) { return timeline.lane().in(unit); }

  /** Returns this step's length in whole units, with the remainder carried to later steps. */
  public long wholeStepIn(TimeUnit unit) { return timeline.lane().whole(unit); }

  /** Returns the progress into the next step, from 0 to 1. */
  public double alpha() { return timeline.alpha(); }
}
