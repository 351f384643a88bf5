package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.control.Checks;

/** The latest final ticks, and the hash of the state after each. Any thread may ask. */
final class Checksums {
  private static final int KEPT = 1000;

  private final long[] ring = new long[KEPT];
  private final boolean[] isHashed = new boolean[KEPT];
  private long earliestTick;
  private long firstPassedTick = Long.MAX_VALUE;
  private long lastPassedTick = -1;
  private volatile long latestTick;

  Checksums(long firstTick) {
    earliestTick = firstTick;
    latestTick = firstTick - 1;
  }

  long latestTick() {
    return latestTick;
  }

  synchronized void add(long tick, long checksum) {
    reach(tick);
    hashLatest(checksum);
  }

  /** Adds a final tick that has no checksum. */
  synchronized void passOver(long tick) {
    reach(tick);
    isHashed[(int) (tick % KEPT)] = false;
    firstPassedTick = Math.min(firstPassedTick, tick);
    lastPassedTick = tick;
  }

  private void reach(long tick) {
    // Any other than the next comes of a seek in a replay.
    earliestTick = tick == latestTick + 1 ? Math.max(earliestTick, tick - KEPT + 1) : tick;
    latestTick = tick;
  }

  synchronized void hashLatest(long checksum) {
    ring[(int) (latestTick % KEPT)] = checksum;
    isHashed[(int) (latestTick % KEPT)] = true;
  }

  synchronized void checkNotPassedOver(long tick) {
    if (tick >= firstPassedTick
        && tick <= lastPassedTick
        && (tick < earliestTick || !isHashed[(int) (tick % KEPT)])) {
      throw new IllegalArgumentException(
          "Tick "
              + tick
              + " has no checksum or snapshot, since catchUp() passed over ticks up to "
              + lastPassedTick
              + " without saving them. Ask for a later tick");
    }
  }

  synchronized long after(long tick) {
    checkNotPassedOver(tick);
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
