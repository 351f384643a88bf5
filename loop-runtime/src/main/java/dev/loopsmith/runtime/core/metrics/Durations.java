package dev.loopsmith.runtime.core.metrics;

import dev.loopsmith.runtime.core.platform.Numbers;
import java.time.Duration;

/** Game time can go past what a {@code long} of nanoseconds holds, so it is kept in doubles. */
public final class Durations {
  private Durations() {}

  public static Duration ofNanos(double nanos) {
    return nanos < 0x1p63
        ? Duration.ofNanos(Numbers.round(nanos))
        : Duration.ofSeconds(Numbers.toLong(nanos / 1e9));
  }

  public static double nanosOf(Duration duration) {
    return (double) duration.getSeconds() * 1e9 + duration.getNano();
  }
}
