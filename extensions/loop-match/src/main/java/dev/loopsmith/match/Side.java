package dev.loopsmith.match;

import dev.loopsmith.Loop;

/** The host's or a guest's part in a match. For the loop's thread. */
interface Side {
  /** How long a side whose game is over waits for the last checksums to be compared. */
  long NANOS_TO_COMPARE = 2_000_000_000L;

  interface Maker {
    Side of(Loop loop);
  }

  void exchange(long elapsedNanos);

  /** Tells the others, so that they need not wait out the silence. */
  void leave(Farewell reason);

  /** Goes on telling them after the loop has ended. Returns whether any has yet to answer. */
  default boolean linger(long elapsedNanos) {
    return false;
  }
}
