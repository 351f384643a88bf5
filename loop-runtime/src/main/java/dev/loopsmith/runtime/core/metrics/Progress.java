package dev.loopsmith.runtime.core.metrics;

/** What a finished frame adds to the record. A hand-written loop knows only part of it. */
public interface Progress {
  /** Returns the real time that the frame brought. */
  long realNanos();

  /** Returns the part of it in which game time was held. */
  default long pausedNanos() {
    return 0;
  }

  /** Returns the period of the frame cap, or 0 if there is none. */
  default double capPeriodNanos() {
    return 0;
  }

  /** Returns the main steps so far. */
  long updates();

  /** Returns the game time so far. */
  default double gameNanos() {
    return 0;
  }

  /** Returns the game time given up so far. */
  default double droppedNanos() {
    return 0;
  }

  default double referenceOffsetNanos() {
    return 0;
  }
}
