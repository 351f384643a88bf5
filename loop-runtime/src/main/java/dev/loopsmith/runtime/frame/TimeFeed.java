package dev.loopsmith.runtime.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.control.Intake;
import dev.loopsmith.runtime.time.PacedTime;
import dev.loopsmith.runtime.time.Stretch;
import dev.loopsmith.runtime.time.Timeline;
import org.jspecify.annotations.Nullable;

/** Gives the timeline each frame's time, with a reading of the clock that it follows, if any. */
public final class TimeFeed {
  private final Timeline timeline;
  private final Journal journal;
  private final Controls controls;
  private final Failures failures;
  private final @Nullable LoopClock reference;

  public TimeFeed(
      Timeline timeline,
      Journal journal,
      Controls controls,
      Failures failures,
      @Nullable LoopClock reference) {
    this.timeline = timeline;
    this.journal = journal;
    this.controls = controls;
    this.failures = failures;
    this.reference = reference;
  }

  void takeIn(Intake intake) {
    journal.prepareInstant();
    timeline.beginFrame(intake.time(), intake.periodNanos(), readReference(intake.time()));
    if (reference != null) {
      controls.setPace(timeline.pace());
    }
  }

  private double readReference(Stretch time) {
    if (reference == null
        || !journal.isLive()
        || controls.isHeld()
        || controls.speed() != 1
        || time.gameNanos() != (double) time.playedNanos()) {
      return PacedTime.NO_REFERENCE;
    }
    try {
      return (double) reference.nanoTime();
    } catch (Throwable thrown) {
      failures.handle(thrown);
      return PacedTime.NO_REFERENCE;
    }
  }
}
