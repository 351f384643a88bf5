package dev.loopsmith.runtime.core.metrics;

import dev.loopsmith.LoopMetrics;
import java.time.Duration;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Nearest-rank percentiles. */
final class Distribution implements LoopMetrics.Percentiles {
  private static final int[] PERCENTS = {50, 95, 99, 100};

  private final long[] nanos = new long[PERCENTS.length];

  Distribution(long[] sortedNanos) {
    for (int i = 0; i < nanos.length && sortedNanos.length > 0; i++) {
      nanos[i] = sortedNanos[(sortedNanos.length * PERCENTS[i] + 99) / 100 - 1];
    }
  }

  @Override
  public Duration p50() {
    return Duration.ofNanos(nanos[0]);
  }

  @Override
  public Duration p95() {
    return Duration.ofNanos(nanos[1]);
  }

  @Override
  public Duration p99() {
    return Duration.ofNanos(nanos[2]);
  }

  @Override
  public Duration max() {
    return Duration.ofNanos(nanos[3]);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Distribution && Arrays.equals(nanos, ((Distribution) other).nanos);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(nanos);
  }

  @Override
  public String toString() {
    return "Distribution[p50="
        + p50()
        + ", p95="
        + p95()
        + ", p99="
        + p99()
        + ", max="
        + max()
        + "]";
  }
}
