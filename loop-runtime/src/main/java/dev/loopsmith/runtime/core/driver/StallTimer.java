package dev.loopsmith.runtime.core.driver;

/**
 * Counts the time that a loop's thread has had for its present work, one look at a time. A look
 * that comes late shows that the whole JVM stood still, for a collection or a suspended process,
 * and that time is no hook's fault. Only the watchdog's thread calls it.
 */
final class StallTimer {
  /** A stall is reported no later than a quarter of the limit after it. */
  private static final int LOOKS_IN_A_LIMIT = 4;

  /** No system's timer keeps a shorter one. */
  private static final long SHORTEST_GAP_NANOS = 1_000_000;

  /** A manual clock can pass a long limit at once. */
  private static final long LONGEST_GAP_NANOS = 50_000_000;

  /** Late looks count a little, so a hang is still reported where every look is late. */
  private static final int MOST_LATE_LOOKS = 16;

  private final long limitNanos;
  private long countedNanos;
  private long lastCountedNanos;

  StallTimer(long limitNanos) {
    this.limitNanos = limitNanos;
  }

  /** Returns the time from one look to the next. */
  long gapNanos() {
    return Math.max(SHORTEST_GAP_NANOS, Math.min(LONGEST_GAP_NANOS, limitNanos / LOOKS_IN_A_LIMIT));
  }

  /**
   * Counts the time since the last look.
   *
   * @param clockNanos that time on the loop's clock, which may stand still or leap
   * @param busyNanos how much of it the watchdog spent in checks and their handlers
   */
  void look(long realNanos, long clockNanos, long busyNanos) {
    long ranNanos = realNanos;
    if (realNanos > 2 * gapNanos()) {
      // A slow handler explains a late look, but the JVM may have stood still in it too.
      long explainedNanos = Math.min(busyNanos, limitNanos / 2);
      long leastNanos = Math.min(gapNanos(), limitNanos / MOST_LATE_LOOKS);
      ranNanos = Math.max(explainedNanos, leastNanos);
    }
    lastCountedNanos = ranNanos + Math.max(0, clockNanos - realNanos);
    countedNanos += lastCountedNanos;
  }

  /** Starts again, for work that the last look was the first to see. */
  void beganAgo(long ageNanos) {
    countedNanos = Math.min(lastCountedNanos, ageNanos);
  }

  boolean isOverdue() {
    return countedNanos >= limitNanos;
  }
}
