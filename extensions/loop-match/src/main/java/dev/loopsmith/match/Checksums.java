package dev.loopsmith.match;

import dev.loopsmith.LoopRollback;

/** The part of a final tick's checksum that a guest sends, and the host compares. */
final class Checksums {
  private static final long SENT_BITS = (1L << 35) - 1;

  private Checksums() {}

  /** Returns the tick after the latest final one in a range, or 0 if none is, and its checksum. */
  static long[] latest(LoopRollback rollback, long firstTick, long lastTick) {
    long tick = Math.min(rollback.finalTick(), lastTick);
    long sum = tick < firstTick ? -1 : of(rollback, tick);
    return sum < 0 ? new long[2] : new long[] {tick + 1, sum};
  }

  static boolean differ(LoopRollback rollback, long tick, long theirs) {
    long ours = of(rollback, tick);
    return ours >= 0 && ours != theirs;
  }

  /** Returns -1 for a tick that was passed over, or is too long ago. */
  private static long of(LoopRollback rollback, long tick) {
    try {
      return rollback.checksum(tick) & SENT_BITS;
    } catch (IllegalArgumentException notKept) {
      return -1;
    }
  }
}
