package dev.loopsmith.internal;

import dev.loopsmith.LoopConfig;

/** The rates that a loop can run at. */
public final class Rates {
  public static final String RANGE = "from 0.001 to 1,000,000";
  public static final String FRAME_RANGE =
      RANGE + ", LoopConfig.MATCH_UPDATES or LoopConfig.UNCAPPED";

  private Rates() {}

  public static boolean isRate(double perSecond) {
    // Under TeaVM, a comparison with NaN can come out true.
    return !Double.isNaN(perSecond) && perSecond >= 0.001 && perSecond <= 1_000_000;
  }

  public static boolean isFrameRate(double perSecond) {
    return isRate(perSecond)
        || perSecond == LoopConfig.MATCH_UPDATES
        || perSecond == LoopConfig.UNCAPPED;
  }

  /** Beyond a century, game time in a {@code double} would be too coarse to tell steps apart. */
  public static long lastFirstTick(double updatesPerSecond) {
    return (long) Math.min(1e12, updatesPerSecond * 86_400 * 36_525);
  }
}
