package dev.loopsmith.runtime.pacing;

/** How late a timer wakes: typically, and by the margin that covers nearly every time. */
final class Oversleep {
  /**
   * On busy cores some wake-ups are far later, and spinning for those only angers the scheduler.
   */
  private static final int OUTLIER_IN_TYPICALS = 5;

  /** The margin falls by a share of what it had to spare, and slowly where that is much. */
  private static final int FALL = 30;

  private static final long LONGEST_FALL_NANOS = 1500;
  private static final long FIRST_MARGIN_NANOS = 250_000;

  /** A timer that is typically later than this is Windows' slow one, as for a hidden window. */
  private static final long COARSE_NANOS = 2_000_000;

  /** Each outlier is remembered for this many waits. One is chance, and two are busy cores. */
  private static final int WAITS_PER_HOLD = 100;

  private int waitsToStayWary;
  private int variations;
  private long typicalNanos = 100_000;
  private long marginNanos = FIRST_MARGIN_NANOS;

  /** Takes a wake-up that was this late. One that came early also shows how coarse the timer is. */
  void add(long lateNanos) {
    typicalNanos +=
        Math.abs(lateNanos) > typicalNanos ? typicalNanos / 7 + 1000 : -typicalNanos / 8;
    if (lateNanos >= 0 && lateNanos <= marginNanos) {
      marginNanos -= Math.min((marginNanos - lateNanos) / FALL, LONGEST_FALL_NANOS);
    } else if (lateNanos > marginNanos
        && lateNanos
            < Math.max(OUTLIER_IN_TYPICALS * typicalNanos, marginNanos + marginNanos / 2)) {
      marginNanos =
          Math.min(
              lateNanos + Math.abs(lateNanos - typicalNanos) / 3,
              marginNanos + marginNanos / 2 + 1000);
    } else if (lateNanos > marginNanos) {
      waitsToStayWary = Math.min(waitsToStayWary + WAITS_PER_HOLD, 4 * WAITS_PER_HOLD);
    }
    if (typicalNanos > FIRST_MARGIN_NANOS) {
      // The outliers were no holds, but the first signs of a slower timer.
      waitsToStayWary = 0;
    }
    if (isCoarse()) {
      marginNanos = FIRST_MARGIN_NANOS;
    }
    marginNanos = Math.max(0, Math.min(marginNanos, (OUTLIER_IN_TYPICALS + 1) * typicalNanos));
  }

  /** Takes a wait that was too short to park in, so that a timer which has got better is found. */
  void doubt() {
    marginNanos -= Math.min(marginNanos / FALL, LONGEST_FALL_NANOS);
  }

  boolean isCoarse() {
    return typicalNanos > COARSE_NANOS;
  }

  boolean areCoresBusy() {
    return waitsToStayWary > WAITS_PER_HOLD;
  }

  long marginNanos() {
    return marginNanos;
  }

  /**
   * Returns the margin for a new wait. Frames in step with a ticking timer always meet the same
   * part of the tick, and make it look fine. So a margin that seems far too wide is varied.
   */
  long nextMarginNanos() {
    waitsToStayWary = Math.max(0, waitsToStayWary - 1);
    if (marginNanos < (OUTLIER_IN_TYPICALS - 1) * typicalNanos) {
      return marginNanos;
    }
    return marginNanos + marginNanos * (++variations % 4) / 6;
  }
}
