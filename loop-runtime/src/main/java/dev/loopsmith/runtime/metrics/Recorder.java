package dev.loopsmith.runtime.metrics;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopMetrics;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a loop's metrics. One thread records and never waits; any thread may take a snapshot, and
 * tries again if a frame was recorded under it.
 */
public final class Recorder {
  private static final long[] NO_ROWS = {};

  private final Totals totals = new Totals();
  private final Intervals intervals;
  private final Frame frame;
  private final @Nullable RecentFrames recent;

  /**
   * Odd while a write is under way. Ordered by fences: a volatile write would stall every frame,
   * and a {@code VarHandle} is slow until it is compiled.
   */
  private int version;

  private long lastBusyNanos;

  /** The fraction of a frame by which the loop is behind its cap. */
  private double framesBehind;

  /** Makes a recorder; without {@code timed}, it keeps only totals and rates. */
  public Recorder(LoopClock clock, long intervalNanos, boolean timed) {
    intervals = new Intervals(intervalNanos);
    frame = new Frame(clock);
    recent = timed ? new RecentFrames() : null;
  }

  public Frame frame() {
    return frame;
  }

  /**
   * Records a finished frame, and returns whether it closed an interval.
   *
   * @param elapsedNanos the real time since the previous frame began
   * @param pausedNanos the part of it in which game time was held
   * @param capPeriodNanos the period of the frame cap, or 0 if there is none
   * @param updates the total of main steps, like the game time and the dropped time after it
   */
  public boolean record(
      long elapsedNanos,
      long pausedNanos,
      double capPeriodNanos,
      long updates,
      double gameNanos,
      double droppedNanos) {
    beginWrite();
    if (recent != null) {
      recordTimings(recent, elapsedNanos, updates, droppedNanos);
    }
    totals.realNanos = saturatedSum(totals.realNanos, elapsedNanos);
    if (pausedNanos != 0) {
      totals.pausedNanos = saturatedSum(totals.pausedNanos, pausedNanos);
    }
    totals.updates = updates;
    totals.gameNanos = gameNanos;
    totals.droppedNanos = droppedNanos;
    if (totals.frames++ == 0) {
      // A host's first frame may bring time with it, and then it is part of the first interval.
      intervals.start(0, elapsedNanos == 0 ? 1 : 0, elapsedNanos == 0 ? updates : 0);
    } else if (capPeriodNanos > 0) {
      countSkipped((double) elapsedNanos / capPeriodNanos);
    }
    boolean closed = intervals.closeIfOver(totals);
    endWrite();
    return closed;
  }

  /** Records an uncapped frame with no step, pause or loss, within {@link #nanosLeftInInterval}. */
  public void recordBrief(long elapsedNanos) {
    beginWrite();
    if (recent != null) {
      recent.putBrief(totals.frames, elapsedNanos, frame);
      countBusyTime();
    }
    totals.realNanos += elapsedNanos;
    totals.frames++;
    endWrite();
  }

  public long nanosLeftInInterval() {
    return Math.min(intervals.nanosLeft(totals), Long.MAX_VALUE - totals.realNanos);
  }

  private void recordTimings(
      RecentFrames ring, long elapsedNanos, long updates, double droppedNanos) {
    frame.number = totals.frames + 1;
    frame.frameNanos = elapsedNanos;
    frame.updates = updates - totals.updates;
    frame.droppedNanos =
        droppedNanos == totals.droppedNanos ? 0 : Math.round(droppedNanos - totals.droppedNanos);
    ring.put(totals.frames, frame);
    countBusyTime();
  }

  /** A frame's work lies in the real time that the next one brings, so it is counted then. */
  private void countBusyTime() {
    totals.busyNanos += lastBusyNanos;
    lastBusyNanos = frame.busyNanos();
  }

  private void countSkipped(double periods) {
    framesBehind += periods - 1;
    if (framesBehind < 0) {
      framesBehind = 0;
    } else if (framesBehind > 0.999_999) {
      long skipped = (long) (framesBehind + 0.000_001);
      totals.skippedFrames += skipped;
      framesBehind -= (double) skipped;
    }
  }

  private static long saturatedSum(long total, long amount) {
    long sum = total + amount;
    return sum >= 0 ? sum : amount > 0 ? Long.MAX_VALUE : 0;
  }

  public void recordError() {
    beginWrite();
    totals.errors++;
    endWrite();
  }

  private void beginWrite() {
    version++;
    VarHandle.storeStoreFence();
  }

  private void endWrite() {
    VarHandle.storeStoreFence();
    version++;
  }

  private int readVersion() {
    VarHandle.acquireFence();
    int seen = version;
    VarHandle.acquireFence();
    return seen;
  }

  public LoopMetrics snapshot() {
    Totals totalsCopy = new Totals();
    IntervalRates ratesCopy = new IntervalRates();
    while (true) {
      int before = readVersion();
      totalsCopy.copyFrom(totals);
      intervals.read(totalsCopy, ratesCopy);
      if (before % 2 == 0 && before == readVersion()) {
        long[] rows = recent == null ? NO_ROWS : recent.copy(totalsCopy.frames);
        int writesSince = (readVersion() - before + 1) / 2;
        if (recent == null || writesSince <= RecentFrames.SPARE) {
          return new Snapshot(totalsCopy, ratesCopy, rows);
        }
      }
      Thread.onSpinWait();
    }
  }
}
