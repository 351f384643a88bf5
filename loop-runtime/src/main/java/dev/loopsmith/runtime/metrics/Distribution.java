package dev.loopsmith.runtime.metrics;

import dev.loopsmith.LoopMetrics;
import java.time.Duration;

/** Nearest-rank percentiles. */
record Distribution(Duration p50, Duration p95, Duration p99, Duration max)
    implements LoopMetrics.Percentiles {
  static Distribution of(long[] sortedNanos) {
    return new Distribution(
        rank(sortedNanos, 50),
        rank(sortedNanos, 95),
        rank(sortedNanos, 99),
        rank(sortedNanos, 100));
  }

  private static Duration rank(long[] sortedNanos, int percent) {
    if (sortedNanos.length == 0) {
      return Duration.ZERO;
    }
    return Duration.ofNanos(sortedNanos[(sortedNanos.length * percent + 99) / 100 - 1]);
  }
}
