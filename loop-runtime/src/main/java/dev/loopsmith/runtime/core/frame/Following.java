package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.time.Stretch;
import dev.loopsmith.runtime.core.time.Timeline;
import org.jspecify.annotations.Nullable;

/**
 * Reads the clock that a loop follows, on the scale of game time. Any thread may call {@link #ask},
 * and only the thread that owns the loop calls the rest.
 */
final class Following {
  private static final long HOLD_TO_WARN_NANOS = 2_000_000_000L;

  /** One call of {@link #ask}, so that asking for the same clock again is a change too. */
  private static final class Choice {
    final @Nullable LoopClock clock;

    Choice(@Nullable LoopClock clock) {
      this.clock = clock;
    }
  }

  private final String loopName;
  private final Timeline timeline;
  private final Controls controls;
  private final Failures failures;

  private volatile Choice asked;
  private Choice taken;

  // The reading that stands for a game time. The builder's reference comes with 0 for 0.
  private boolean anchored = true;
  private long anchorReading;
  private double anchorGameNanos;

  private long reading;
  private boolean warned;

  Following(Settings settings, Timeline timeline, Controls controls, Failures failures) {
    loopName = settings.name;
    taken = new Choice(settings.reference);
    asked = taken;
    this.timeline = timeline;
    this.controls = controls;
    this.failures = failures;
  }

  void ask(@Nullable LoopClock clock) {
    asked = new Choice(clock);
  }

  /** Gives the timeline a frame's time, with the reference's reading if that applies. */
  void beginFrame(Stretch time, double periodNanos) {
    takeChoice();
    LoopClock clock = taken.clock;
    if (clock == null) {
      timeline.beginFrame(time, periodNanos, Timeline.NO_REFERENCE);
      return;
    }
    if (anchored) {
      boolean follows = !isSuspended(time) && read(clock);
      timeline.beginFrame(time, periodNanos, follows ? readingInGameTime() : Timeline.NO_REFERENCE);
    } else {
      timeline.beginFrame(time, periodNanos, Timeline.NO_REFERENCE);
      anchored = read(clock);
      anchorReading = reading;
      anchorGameNanos = timeline.passedNanos();
    }
    controls.setPace(timeline.pace());
    warnOfLongHold();
  }

  private void takeChoice() {
    Choice latest = asked;
    if (latest != taken) {
      taken = latest;
      anchored = false;
      timeline.forgetReference();
      controls.setPace(1);
    }
  }

  private boolean isSuspended(Stretch time) {
    return controls.isHeld()
        || controls.speed() != 1
        || time.gameNanos() != (double) time.playedNanos();
  }

  /** Returns whether there is a new reading. One from a clock just replaced may be of anything. */
  private boolean read(LoopClock clock) {
    try {
      reading = clock.nanoTime();
      return asked == taken;
    } catch (Throwable thrown) {
      failures.handle(thrown);
      return false;
    }
  }

  /** Subtracts whole numbers first, since a clock may be huge or wrap. */
  private double readingInGameTime() {
    return anchorGameNanos + (double) (reading - anchorReading);
  }

  private void warnOfLongHold() {
    if (!warned && timeline.heldByReferenceNanos() >= HOLD_TO_WARN_NANOS) {
      warned = true;
      Log.warn(
          loopName
              + " has held game time for 2 s, because the clock that it follows is "
              + (long) (timeline.referenceOffsetNanos() / 1e6)
              + " ms behind. Inputs and timers wait too. If that clock has restarted, call"
              + " setReference(clock); if it has ended, setReference(null); and if it is stopped on"
              + " purpose, pause()");
    }
  }
}
