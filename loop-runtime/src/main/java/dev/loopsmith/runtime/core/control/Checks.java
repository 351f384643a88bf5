package dev.loopsmith.runtime.core.control;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.Timing;
import dev.loopsmith.internal.Rates;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Refuses a bad argument with its name, its value and what is allowed. */
@SuppressWarnings("JavaDurationGetSecondsToToSeconds") // Java 8 has no other.
public final class Checks {
  private static final double MOST_SPEED = 1_000_000;

  private Checks() {}

  public static double rate(String name, double perSecond) {
    if (!Rates.isRate(perSecond)) {
      throw refusal(name, perSecond, Rates.RANGE);
    }
    return perSecond;
  }

  public static double frameRate(double perSecond, Timing timing) {
    if (!Rates.isFrameRate(perSecond)) {
      throw refusal("framesPerSecond", perSecond, Rates.FRAME_RANGE);
    }
    if (timing == Timing.FRAME_SKIP && perSecond != LoopConfig.MATCH_UPDATES) {
      throw refusal(
          "framesPerSecond",
          perSecond,
          "LoopConfig.MATCH_UPDATES, since FRAME_SKIP runs frames at the update rate. Change updatesPerSecond instead");
    }
    return perSecond;
  }

  public static double speed(double speed) {
    if (Double.isNaN(speed) || speed < 0 || (speed > MOST_SPEED && Double.isFinite(speed))) {
      throw refusal("speed", speed, "from 0 to 1,000,000, or Double.POSITIVE_INFINITY");
    }
    return speed;
  }

  public static double partSpeed(double speed) {
    if (Double.isNaN(speed) || speed < 0 || speed > MOST_SPEED) {
      throw refusal("speed", speed, "from 0 to 1,000,000");
    }
    return speed;
  }

  public static void firstTick(long tick, double updatesPerSecond) {
    long most = Rates.lastFirstTick(updatesPerSecond);
    if (tick > most) {
      throw refusal("firstTick", tick, "at most " + most + " at this rate");
    }
  }

  public static long atLeast(String name, long value, long least) {
    if (value < least) {
      throw refusal(name, value, least + " or more");
    }
    return value;
  }

  /** Returns a duration of zero or more in nanoseconds, or as many as a {@code long} holds. */
  public static long nanos(String name, Duration duration) {
    if (notNull(name, duration).isNegative()) {
      throw refusal(name, duration, "zero or more");
    }
    return duration.getSeconds() >= Long.MAX_VALUE / 1_000_000_000
        ? Long.MAX_VALUE
        : duration.toNanos();
  }

  public static <T> T notNull(String name, @Nullable T value) {
    if (value == null) {
      throw new NullPointerException(name + " is null, but must be given");
    }
    return value;
  }

  public static IllegalArgumentException refusal(String name, Object value, String allowed) {
    return new IllegalArgumentException(name + " is " + value + ", but must be " + allowed);
  }
}
