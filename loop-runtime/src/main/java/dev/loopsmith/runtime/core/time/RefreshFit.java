package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.platform.Numbers;

/**
 * Finds a display's refresh period in recent frames. Noise in timestamps leaves them close to one
 * grid, whereas frames that really vary wander ever further from any: that tells the two apart.
 */
final class RefreshFit {
  private static final int FRAMES = 64;
  private static final int FRAMES_BETWEEN_FITS = 4;

  /**
   * The variance about the grid, over that of the frames' lengths. It is a half for noisy
   * timestamps, and about four for frames that vary.
   */
  private static final double WANDER_TO_LOCK = 0.62;

  private static final double WANDER_TO_UNLOCK = 1.5;

  /** Below this, nothing could be seen either way. */
  private static final double LEAST_VARIANCE = 1e4 * 1e4;

  /** Browsers round timestamps to as much as this. A larger unit would be a missed refresh. */
  private static final double COARSEST_UNIT_NANOS = 2.1e6;

  /** Times that went through a float are whole units only to within this. */
  private static final double UNIT_ERROR_NANOS = 2e3;

  private final double[] lengths = new double[FRAMES];
  private final double[] scratch = new double[FRAMES];
  private long frames;
  private double periodNanos;

  /** Returns 0 while the frames show none. */
  double periodNanos() {
    return periodNanos;
  }

  void add(double frameNanos) {
    lengths[(int) (frames++ % FRAMES)] = frameNanos;
    if (frames >= FRAMES && frames % FRAMES_BETWEEN_FITS == 0) {
      periodNanos = fit(roughPeriodNanos());
    }
  }

  private double length(int age) {
    return lengths[(int) ((frames + age) % FRAMES)];
  }

  /** Pairs cancel a late timestamp, and their lower quartile is clear of missed refreshes. */
  private double roughPeriodNanos() {
    for (int pair = 0; pair < FRAMES - 1; pair++) {
      double mean = (length(pair) + length(pair + 1)) / 2;
      int place = pair;
      for (; place > 0 && scratch[place - 1] > mean; place--) {
        scratch[place] = scratch[place - 1];
      }
      scratch[place] = mean;
    }
    return scratch[FRAMES / 4];
  }

  /** Fits a line to each frame's lead over the rough grid, against its count of refreshes. */
  private double fit(double roughNanos) {
    double x = 0;
    double y = 0;
    double sumX = 0;
    double sumY = 0;
    double sumXx = 0;
    double sumXy = 0;
    double sumYy = 0;
    for (int i = 0; i < FRAMES; i++) {
      scratch[i] = Math.max(1, Numbers.rint(length(i) / roughNanos));
      x += scratch[i];
      y += length(i) - scratch[i] * roughNanos;
      sumX += x;
      sumY += y;
      sumXx += x * x;
      sumXy += x * y;
      sumYy += y * y;
    }
    double covariance = sumXy - sumX * sumY / FRAMES;
    double slope = covariance / (sumXx - sumX * sumX / FRAMES);
    double aboutGrid = sumYy - sumY * sumY / FRAMES - slope * covariance;
    double ofLengths = 0;
    for (int i = 0; i < FRAMES; i++) {
      double error = length(i) - scratch[i] * (roughNanos + slope);
      ofLengths += error * error;
    }
    double mostWander = periodNanos == 0 ? WANDER_TO_LOCK : WANDER_TO_UNLOCK;
    // Rounding hardly shows in the lengths, but leaves each timestamp up to half a unit off.
    double halfUnitNanos = unitNanos() / 2;
    double forgiven = FRAMES * (LEAST_VARIANCE + halfUnitNanos * halfUnitNanos / 2);
    return aboutGrid <= mostWander * ofLengths + forgiven ? roughNanos + slope : 0;
  }

  /** Returns the unit that the timestamps are rounded to, or 0 if they show none. */
  private double unitNanos() {
    double unitNanos = Double.POSITIVE_INFINITY;
    for (double nanos : lengths) {
      double apartNanos = Math.abs(nanos - lengths[0]);
      unitNanos = apartNanos > UNIT_ERROR_NANOS ? Math.min(unitNanos, apartNanos) : unitNanos;
    }
    if (unitNanos > COARSEST_UNIT_NANOS) {
      return 0;
    }
    for (double nanos : lengths) {
      double units = Numbers.rint(nanos / unitNanos);
      if (Math.abs(nanos - units * unitNanos) > UNIT_ERROR_NANOS * units) {
        return 0;
      }
    }
    return unitNanos;
  }
}
