package dev.loopsmith.runtime.pacing;

import java.util.Arrays;

/** The timer's recent oversleeps, and the margin that would have covered nearly all of them. */
final class OversleepWindow {
  private static final int SIZE = 100;

  /** This many of the longest are not covered, so that outliers never set the margin. */
  private static final int OUTLIERS = 2;

  private static final long FIRST_MARGIN_NANOS = 250_000;

  // Made on first use: a loop on a pool has a strategy that it never calls.
  private long[] byAge = {};
  private long[] sorted = {};
  private int oldest;

  /** Forgets everything, as if every oversleep had been this long. */
  void restartAt(long oversleepNanos) {
    if (byAge.length == 0) {
      byAge = new long[SIZE];
      sorted = new long[SIZE];
    }
    Arrays.fill(byAge, oversleepNanos);
    Arrays.fill(sorted, oversleepNanos);
  }

  void add(long oversleepNanos) {
    if (byAge.length == 0) {
      restartAt(FIRST_MARGIN_NANOS);
    }
    int leaving = Arrays.binarySearch(sorted, byAge[oldest]);
    System.arraycopy(sorted, leaving + 1, sorted, leaving, SIZE - 1 - leaving);
    int found = Arrays.binarySearch(sorted, 0, SIZE - 1, oversleepNanos);
    int place = found < 0 ? -found - 1 : found;
    System.arraycopy(sorted, place, sorted, place + 1, SIZE - 1 - place);
    sorted[place] = oversleepNanos;
    byAge[oldest] = oversleepNanos;
    oldest = (oldest + 1) % SIZE;
  }

  long marginNanos() {
    if (byAge.length == 0) {
      return FIRST_MARGIN_NANOS;
    }
    long covered = sorted[SIZE - 1 - OUTLIERS];
    return covered + covered / 16;
  }
}
