package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.runtime.core.life.Driver;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.time.Timestamps;

/** Drives a loop one call at a time, for {@code poll} and {@code advance}. */
final class HostDriver implements Driver {
  private final String description;
  private final Ending ending;
  private final Lifecycle lifecycle;
  private final Timestamps timestamps = new Timestamps();

  HostDriver(String description, Ending ending) {
    this.description = description;
    this.ending = ending;
    lifecycle = ending.lifecycle();
  }

  long poll(Schedule schedule) {
    if (!enter()) {
      return 0;
    }
    long remainingNanos = 0;
    try {
      remainingNanos = schedule.runFrameIfDue(lifecycle);
    } catch (Throwable thrown) {
      ending.failWith(thrown);
    }
    return leave() ? remainingNanos : 0;
  }

  void advance(HostSchedule schedule, long elapsedNanos) {
    if (enter()) {
      runFrameAndLeave(schedule, elapsedNanos, false);
    }
  }

  void advanceTo(HostSchedule schedule, long timestampNanos) {
    if (enter()) {
      runFrameAndLeave(schedule, timestamps.elapsedUntil(timestampNanos), true);
    }
  }

  private void runFrameAndLeave(HostSchedule schedule, long elapsedNanos, boolean fromTimestamp) {
    try {
      schedule.runFrameAfter(elapsedNanos, fromTimestamp, lifecycle);
    } catch (Throwable thrown) {
      ending.failWith(thrown);
    }
    leave();
  }

  /** Returns whether this thread now owns a loop that has frames left to run. */
  private boolean enter() {
    if (lifecycle.tryOwn()) {
      return !lifecycle.isStopAsked() || leave();
    }
    if (lifecycle.isStopAsked()) {
      return false;
    }
    throw new IllegalStateException(
        description
            + " was called during a frame. Call it from one thread at a time, and never from a hook");
  }

  /** Returns whether the loop goes on. */
  private boolean leave() {
    if (lifecycle.tryDisown()) {
      return true;
    }
    ending.finishAndRethrow();
    return false;
  }

  @Override
  public String description() {
    return description;
  }

  @Override
  public void wake() {}

  @Override
  public boolean mayBeTakenOver(long waitedNanos) {
    return true;
  }
}
