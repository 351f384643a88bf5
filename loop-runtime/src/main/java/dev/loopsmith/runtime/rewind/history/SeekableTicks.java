package dev.loopsmith.runtime.rewind.history;

/**
 * The ticks that a seek can go to. Any thread may ask which they are; the rest is for the loop's.
 */
interface SeekableTicks {
  /** Stands for no tick, and for no lineage. */
  long NONE = -1;

  long earliestTick();

  long latestTick();

  /** Returns the nearest tick in reach, and keeps that in reach until {@link #seek}. */
  long reserve(long tick);

  /** Takes note of the state after the start hooks, a tick or a restore. */
  void keep();

  /** Goes to a tick that was reserved, or the nearest to it that is left. */
  void seek(long tick);

  /** Returns what stands for the ticks that led to the start of this one. */
  default long lineageOf(long tick) {
    return NONE;
  }

  /** Takes note that the game has been given a snapshot's state. */
  default void restored(long tick, long lineage) {}
}
