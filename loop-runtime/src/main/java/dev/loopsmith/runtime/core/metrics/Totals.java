package dev.loopsmith.runtime.core.metrics;

/** The counts since the first frame. */
final class Totals {
  long frames;
  long updates;
  long skippedFrames;
  long errors;
  long rollbacks;
  long rerunTicks;
  long rollbackNanos;
  long realNanos;
  long pausedNanos;
  double gameNanos;
  double droppedNanos;
  double referenceOffsetNanos;

  /** The time in hooks before the latest frame began, which is the span of {@link #realNanos}. */
  long busyNanos;

  void copyFrom(Totals other) {
    frames = other.frames;
    updates = other.updates;
    skippedFrames = other.skippedFrames;
    errors = other.errors;
    rollbacks = other.rollbacks;
    rerunTicks = other.rerunTicks;
    rollbackNanos = other.rollbackNanos;
    realNanos = other.realNanos;
    pausedNanos = other.pausedNanos;
    gameNanos = other.gameNanos;
    droppedNanos = other.droppedNanos;
    referenceOffsetNanos = other.referenceOffsetNanos;
    busyNanos = other.busyNanos;
  }
}
