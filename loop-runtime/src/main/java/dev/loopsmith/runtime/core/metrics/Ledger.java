package dev.loopsmith.runtime.core.metrics;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.runtime.core.platform.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a loop's metrics. One thread writes and never waits; any thread may take a reading, and
 * tries again if a frame was entered under it.
 */
public final class Ledger {
  private static final long[] NO_ROWS = {};

  private final Totals totals = new Totals();
  private final Intervals intervals;
  private final Frame frame;
  private final Heartbeat heartbeat;
  private final HookWatch hooks;
  private final @Nullable RecentFrames recent;

  /** Odd while a write is under way. Ordered by fences, which cost a frame next to nothing. */
  private int version;

  private long lastBusyNanos;

  /** The fraction of a frame by which the loop is behind its cap. */
  private double framesBehind;

  /** Makes a ledger; without {@code timed}, it keeps only totals and rates. */
  public Ledger(LoopClock clock, long intervalNanos, boolean timed) {
    intervals = new Intervals(intervalNanos);
    heartbeat = new Heartbeat(clock);
    hooks = new HookWatch(heartbeat);
    frame = new Frame(clock, hooks);
    recent = timed ? new RecentFrames() : null;
  }

  public Frame frame() {
    return frame;
  }

  public Heartbeat heartbeat() {
    return heartbeat;
  }

  public HookWatch hooks() {
    return hooks;
  }

  /** Takes the hooks' keys, as the loop is made. One text may hold several, with spaces between. */
  public void nameHooks(String[] texts) {
    hooks.name(texts);
    intervals.expectHooks(hooks.keys().size());
  }

  public boolean isTimed() {
    return recent != null;
  }

  /** Enters a finished frame, and returns whether it closed an interval. */
  public boolean enter(Progress progress) {
    hooks.stop();
    beginWrite();
    if (recent != null) {
      enterTimings(recent, progress);
    }
    totals.realNanos = saturatedSum(totals.realNanos, progress.realNanos());
    totals.pausedNanos = saturatedSum(totals.pausedNanos, progress.pausedNanos());
    totals.updates = progress.updates();
    totals.gameNanos = progress.gameNanos();
    totals.droppedNanos = progress.droppedNanos();
    totals.referenceOffsetNanos = progress.referenceOffsetNanos();
    if (totals.frames++ == 0) {
      // A host's first frame may bring time with it, and then it is part of the first interval.
      boolean empty = progress.realNanos() == 0;
      intervals.start(0, empty ? 1 : 0, empty ? totals.updates : 0);
    } else if (progress.capPeriodNanos() > 0) {
      countSkipped((double) progress.realNanos() / progress.capPeriodNanos());
    }
    boolean closed = intervals.closeIfOver(totals);
    endWrite();
    return closed;
  }

  private void enterTimings(RecentFrames ring, Progress progress) {
    frame.number = totals.frames + 1;
    frame.updates = progress.updates() - totals.updates;
    frame.droppedNanos = Numbers.round(progress.droppedNanos() - totals.droppedNanos);
    ring.put(totals.frames, frame);
    intervals.addHookNanos(hooks.nanos);
    // A frame's work lies in the real time that the next one brings, so it is counted then.
    totals.busyNanos += lastBusyNanos;
    lastBusyNanos = frame.busyNanos();
  }

  /** Starts timing the metrics hooks, which run when their frame has been entered. */
  public void beginReport() {
    hooks.start();
  }

  /** Enters their time, up to the frame's last mark, in the interval that has just begun. */
  public void enterReport() {
    hooks.stop();
    beginWrite();
    intervals.addHookNanos(hooks.nanos);
    endWrite();
  }

  private void countSkipped(double periods) {
    framesBehind += periods - 1;
    if (framesBehind < 0) {
      framesBehind = 0;
    } else if (framesBehind > 0.999_999) {
      long skipped = Numbers.toLong(framesBehind + 0.000_001);
      totals.skippedFrames += skipped;
      framesBehind -= (double) skipped;
    }
  }

  private static long saturatedSum(long total, long amount) {
    long sum = total + amount;
    return sum >= 0 ? sum : Long.MAX_VALUE;
  }

  public void enterError() {
    beginWrite();
    totals.errors++;
    endWrite();
  }

  /** Reads the loop's clock, if frames are timed. */
  public long timeNow() {
    return isTimed() ? heartbeat.clockNanos() : 0;
  }

  /** Enters a rollback that began at this {@link #timeNow}, and has just ended. */
  public void enterRollback(long rerunTicks, long startNanos) {
    frame.rerunTicks = rerunTicks;
    frame.rollbackNanos = timeNow() - startNanos;
    beginWrite();
    totals.rollbacks++;
    totals.rerunTicks += rerunTicks;
    totals.rollbackNanos += frame.rollbackNanos;
    endWrite();
  }

  private void beginWrite() {
    // Not an increment: an Error may have cut the last write short.
    version |= 1;
    Platform.storeFence();
  }

  private void endWrite() {
    Platform.storeFence();
    version++;
  }

  private int readVersion() {
    Platform.loadFence();
    int seen = version;
    Platform.loadFence();
    return seen;
  }

  public LoopMetrics read() {
    Totals totalsCopy = new Totals();
    IntervalRates ratesCopy = new IntervalRates();
    while (true) {
      int before = readVersion();
      long sinceNanos = heartbeat.sinceLastFrameNanos();
      totalsCopy.copyFrom(totals);
      intervals.read(totalsCopy, ratesCopy);
      long[] hookNanos = intervals.copyHookNanos();
      if (heartbeat.overdueNanos(sinceNanos) > (double) intervals.intervalNanos()) {
        intervals.readOverdue(
            totalsCopy, sinceNanos, isTimed() && heartbeat.frameUnderWay() != 0, ratesCopy);
      }
      if (before % 2 == 0 && before == readVersion()) {
        long[] rows = recent == null ? NO_ROWS : recent.copy(totalsCopy.frames);
        int writesSince = (readVersion() - before + 1) / 2;
        if (recent == null || writesSince <= RecentFrames.SPARE) {
          return new Reading(totalsCopy, ratesCopy, rows, sinceNanos, hooks.keys(), hookNanos);
        }
      }
      Platform.spinHint();
    }
  }
}
