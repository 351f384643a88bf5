package dev.loopsmith.runtime.core.platform;

import java.util.concurrent.TimeUnit;

/**
 * Conversions with the JVM's results on every platform. TeaVM's own wrap round where a {@code long}
 * is too small, throw on infinity and NaN, and round every half away from zero.
 */
public final class Numbers {
  private static final long NANOS_IN_A_MILLI = 1_000_000;

  private Numbers() {}

  /** Stands for {@link Math#rint}. */
  public static double rint(double value) {
    if (!Browser.isTarget()) {
      return Math.rint(value);
    }
    double below = Math.floor(value);
    boolean up = value - below == 0.5 ? below % 2 != 0 : value - below > 0.5;
    return Math.copySign(up ? below + 1 : below, value);
  }

  /** Stands for {@link Math#round(double)}. */
  public static long round(double value) {
    if (!Browser.isTarget()) {
      return Math.round(value);
    }
    double below = Math.floor(value);
    return toLong(value - below >= 0.5 ? below + 1 : below);
  }

  /** Stands for a cast. */
  public static long toLong(double value) {
    if (Browser.isTarget()) {
      if (Double.isNaN(value)) {
        return 0;
      } else if (Math.abs(value) >= 0x1p63) {
        return value > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
      }
    }
    return (long) value;
  }

  /** Stands for {@link TimeUnit#toNanos}, for 0 or more milliseconds. */
  public static long millisToNanos(long millis) {
    return millis > Long.MAX_VALUE / NANOS_IN_A_MILLI ? Long.MAX_VALUE : millis * NANOS_IN_A_MILLI;
  }
}
