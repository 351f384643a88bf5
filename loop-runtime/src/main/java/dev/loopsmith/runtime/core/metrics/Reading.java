package dev.loopsmith.runtime.core.metrics;

import dev.loopsmith.LoopMetrics;
import dev.loopsmith.runtime.core.platform.Numbers;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A private copy of a ledger's state. It sorts only the samples that someone asks about. */
final class Reading implements LoopMetrics {
  private final Totals totals;
  private final IntervalRates rates;
  private final long[] rows;
  private final long sinceLastFrameNanos;
  private final List<String> hooks;
  private final long[] hookNanos;

  // Threads may race to fill this in, harmlessly: the values are equal and immutable.
  private final @Nullable Distribution[] distributions = new Distribution[RecentFrames.COLUMNS];

  Reading(
      Totals totals,
      IntervalRates rates,
      long[] rows,
      long sinceLastFrameNanos,
      List<String> hooks,
      long[] hookNanos) {
    this.sinceLastFrameNanos = sinceLastFrameNanos;
    this.totals = totals;
    this.rates = rates;
    this.rows = rows;
    this.hooks = hooks;
    this.hookNanos = hookNanos;
  }

  @Override
  public double framesPerSecond() {
    return rates.framesPerSecond;
  }

  @Override
  public double updatesPerSecond() {
    return rates.updatesPerSecond;
  }

  @Override
  public double load() {
    return rates.load;
  }

  @Override
  public Map<String, Duration> hookTimes() {
    Map<String, Duration> times = new LinkedHashMap<>();
    for (int hook = 0; hook < hookNanos.length; hook++) {
      times.put(hooks.get(hook), Duration.ofNanos(hookNanos[hook]));
    }
    return Collections.unmodifiableMap(times);
  }

  @Override
  public double averageFramesPerSecond() {
    return rates.averageFramesPerSecond;
  }

  @Override
  public double averageUpdatesPerSecond() {
    return rates.averageUpdatesPerSecond;
  }

  @Override
  public long frames() {
    return totals.frames;
  }

  @Override
  public long updates() {
    return totals.updates;
  }

  @Override
  public long skippedFrames() {
    return totals.skippedFrames;
  }

  @Override
  public long errors() {
    return totals.errors;
  }

  @Override
  public long rollbacks() {
    return totals.rollbacks;
  }

  @Override
  public long rerunTicks() {
    return totals.rerunTicks;
  }

  @Override
  public Duration rollbackTime() {
    return Duration.ofNanos(totals.rollbackNanos);
  }

  @Override
  public Duration sinceLastFrame() {
    return Duration.ofNanos(sinceLastFrameNanos);
  }

  @Override
  public Duration realTime() {
    return Duration.ofNanos(totals.realNanos);
  }

  @Override
  public Duration pausedTime() {
    return Duration.ofNanos(totals.pausedNanos);
  }

  @Override
  public Duration gameTime() {
    return Durations.ofNanos(totals.gameNanos);
  }

  @Override
  public Duration droppedTime() {
    return Durations.ofNanos(totals.droppedNanos);
  }

  @Override
  public Duration referenceOffset() {
    return Durations.ofNanos(totals.referenceOffsetNanos);
  }

  @Override
  public Percentiles frameTime() {
    return distribution(RecentFrames.FRAME_TIME);
  }

  @Override
  public Percentiles updateTime() {
    return distribution(RecentFrames.UPDATE_TIME);
  }

  @Override
  public Percentiles renderTime() {
    return distribution(RecentFrames.RENDER_TIME);
  }

  @Override
  public Percentiles wakeError() {
    return distribution(RecentFrames.WAKE_ERROR);
  }

  @Override
  public double onePercentLowFramesPerSecond() {
    long[] sorted = RecentFrames.sortedColumn(rows, RecentFrames.FRAME_TIME);
    int slowest = (sorted.length + 99) / 100;
    double nanos = 0;
    for (int i = sorted.length - slowest; i < sorted.length; i++) {
      nanos += (double) sorted[i];
    }
    return nanos == 0 ? 0 : slowest * 1e9 / nanos;
  }

  private Distribution distribution(int column) {
    Distribution known = distributions[column];
    if (known == null) {
      known = new Distribution(RecentFrames.sortedColumn(rows, column));
      distributions[column] = known;
    }
    return known;
  }

  @Override
  public String toString() {
    String timings =
        rows.length == 0
            ? ""
            : ", 1% low "
                + decimal(onePercentLowFramesPerSecond(), 1)
                + " fps, load "
                + Numbers.round(100 * load())
                + "%";
    return decimal(framesPerSecond(), 1)
        + " fps, "
        + decimal(updatesPerSecond(), 1)
        + " ups"
        + timings
        + ", "
        + skippedFrames()
        + " skipped, "
        + decimal(totals.droppedNanos / 1e9, 3)
        + " s dropped, "
        + errors()
        + " errors"
        + (rollbacks() == 0
            ? ""
            : ", "
                + rollbacks()
                + " rollbacks in "
                + decimal((double) totals.rollbackNanos / 1e9, 3)
                + " s");
  }

  /** Not {@code String.format}, which is large in a web build, and less complete. */
  private static String decimal(double value, int places) {
    long scale = Numbers.round(Math.pow(10, places));
    long scaled = Numbers.round(value * (double) scale);
    return scaled / scale + "." + Long.toString(scale + scaled % scale).substring(1);
  }
}
