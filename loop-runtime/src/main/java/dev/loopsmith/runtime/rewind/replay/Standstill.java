package dev.loopsmith.runtime.rewind.replay;

import dev.loopsmith.runtime.core.platform.Log;

/**
 * Warns once of a replay that the game itself has held. What released it in the recording, such as
 * a key, is not in the file. Any thread may call it.
 */
final class Standstill {
  private static final long NANOS_UNTIL_WARNING = 2_000_000_000;

  private boolean heldByGame;
  private long heldNanos;
  private boolean warned;

  synchronized void note(boolean held, boolean byGame) {
    heldByGame = held && (heldByGame || byGame);
    heldNanos = held ? heldNanos : 0;
  }

  synchronized void pass(long nanos, long tick) {
    heldNanos += heldByGame ? Math.min(nanos, NANOS_UNTIL_WARNING) : 0;
    if (heldNanos >= NANOS_UNTIL_WARNING && !warned) {
      warned = true;
      Log.warn(
          "The replay has stood before tick "
              + tick
              + " for 2 s, because the game called pause(), setSpeed(0) or setActive(false). Release it, or do that only if !isReplaying()");
    }
  }
}
