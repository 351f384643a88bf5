package dev.loopsmith.runtime.driver;

/** Drives a loop one call at a time, for {@code poll} and {@code advance}. */
final class HostDriver implements Driver {
  private final FrameRunner runner;
  private final Lifecycle lifecycle;
  final boolean polled;

  private boolean hasTimestamp;
  private long lastTimestampNanos;

  HostDriver(FrameRunner runner, boolean polled) {
    this.runner = runner;
    this.lifecycle = runner.lifecycle;
    this.polled = polled;
  }

  long poll() {
    if (!enter()) {
      return 0;
    }
    long remainingNanos = 0;
    try {
      remainingNanos = runner.runFrameIfDue();
    } catch (Throwable thrown) {
      runner.failures.stopWith(thrown);
    }
    return leave() ? remainingNanos : 0;
  }

  void advance(long elapsedNanos) {
    if (enter()) {
      runFrameAfter(elapsedNanos);
    }
  }

  void advanceTo(long timestampNanos) {
    if (enter()) {
      long elapsedNanos = hasTimestamp ? Math.max(0, timestampNanos - lastTimestampNanos) : 0;
      hasTimestamp = true;
      lastTimestampNanos = timestampNanos;
      runFrameAfter(elapsedNanos);
    }
  }

  private void runFrameAfter(long elapsedNanos) {
    try {
      runner.runFrameAfter(elapsedNanos);
    } catch (Throwable thrown) {
      runner.failures.stopWith(thrown);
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
        description()
            + " was called during a frame. Call it from one thread at a time, and never from a hook");
  }

  /** Returns whether the loop goes on. */
  private boolean leave() {
    if (!lifecycle.isStopAsked()) {
      lifecycle.disown();
      return true;
    }
    runner.finish();
    runner.failures.rethrow();
    return false;
  }

  @Override
  public String description() {
    return polled ? "poll()" : "advance()";
  }

  @Override
  public void wake() {}

  @Override
  public boolean mayBeTakenOver(long waitedNanos) {
    return true;
  }
}
