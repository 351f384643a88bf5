package dev.loopsmith.runtime.pacing;

import java.util.Arrays;

/**
 * The timer's recent oversleeps, and the margin that would have covered all but the outliers. Those
 * are told by their distance from the bulk, not by a fixed share: on busy cores many wake-ups are
 * milliseconds late, and spinning to cover them only makes the scheduler less willing.
 */
final class OversleepWindow {
  private static final int SIZE = 48;

  /** The margin is worked out afresh only this often, since on cold caches that is not cheap. */
  private static final int BATCH = 16;

  private static final int OUTLIER_IN_QUARTILE_RANGES = 3;
  private static final int OUTLIER_IN_TYPICAL_OVERSLEEPS = 4;

  /** The odd frame may be this late, since covering it costs every frame as much spinning. */
  private static final long TOLERATED_NANOS = 15_000;

  long marginNanos = 130_000;

  private final long[] byAge = new long[SIZE];
  private final long[] sorted = new long[SIZE];
  private int oldest;

  OversleepWindow() {
    restartAt(marginNanos);
  }

  /** Forgets everything, as if every oversleep had been this long. */
  void restartAt(long oversleepNanos) {

    Arrays.fill(byAge, oversleepNanos);
    marginNanos = oversleepNanos;
  }

  void add(long oversleepNanos) {

    byAge[oldest] = oversleepNanos;
    oldest = (oldest + 1) % SIZE;
    if (oldest % BATCH == 0) {
      marginNanos = coveringMarginNanos();
    }
  }

  private long coveringMarginNanos() {
    System.arraycopy(byAge, 0, sorted, 0, SIZE);
    Arrays.sort(sorted);
    long upperQuartile = sorted[SIZE * 3 / 4];
    long quartileRange = upperQuartile - sorted[SIZE / 4];
    long fence =
        Math.min(
            upperQuartile + upperQuartile / 16 + OUTLIER_IN_QUARTILE_RANGES * quartileRange,
            OUTLIER_IN_TYPICAL_OVERSLEEPS * sorted[SIZE * 5 / 8]);
    int longest = SIZE - 1;
    while (sorted[longest] > fence) {
      longest--;
    }
    long coversAll = sorted[longest] + sorted[longest] / 16;
    long coversMost = upperQuartile + quartileRange * 3 / 4;
    return Math.max(Math.min(coversMost, coversAll), coversAll - TOLERATED_NANOS);
  }
}
