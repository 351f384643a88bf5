package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.control.Checks;

/** The latest final ticks, and the hash of the state after each. Any thread may ask. */
final class Checksums {
  private static final int KEPT = 1000;

  private final long[] ring = new long[KEPT];
  private long earliestTick;
  private volatile long latestTick;

  Checksums(long firstTick) {
    earliestTick = firstTick;
    latestTick = firstTick - 1;
  }

  long latestTick() {
    return latestTick;
  }

  synchronized void add(long tick, long checksum) {
    // Any other than the next comes of a seek in a replay.
    earliestTick = tick == latestTick + 1 ? Math.max(earliestTick, tick - KEPT + 1) : tick;
    ring[(int) (tick % KEPT)] = checksum;
    latestTick = tick;
  }

  synchronized long after(long tick) {
    if (tick < earliestTick || tick > latestTick) {
      throw Checks.refusal(
          "The tick of a checksum",
          tick,
          latestTick < earliestTick
              ? "final, and none is yet. Ask finalTick() first"
              : "one of the last 1,000 final ticks: now " + earliestTick + " to " + latestTick);
    }
    return ring[(int) (tick % KEPT)];
  }
}
