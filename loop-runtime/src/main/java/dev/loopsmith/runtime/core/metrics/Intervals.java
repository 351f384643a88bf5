package dev.loopsmith.runtime.core.metrics;

import java.util.Arrays;

/** Cuts real time into intervals that run from one frame's start to another's, for exact rates. */
final class Intervals {
  private static final int AVERAGED = 10;
  private static final int REAL_NANOS = 0;
  private static final int FRAMES = 1;
  private static final int UPDATES = 2;
  private static final int COLUMNS = 3;
  private static final long[] NO_HOOKS = {};

  private final IntervalRates rates = new IntervalRates();

  private final long intervalNanos;

  /** The totals at the start of each recent interval, newest first. */
  private final long[] starts = new long[AVERAGED * COLUMNS];

  // The time in each hook.
  private long[] openHookNanos = NO_HOOKS;
  private long[] lastHookNanos = NO_HOOKS;

  private long busyNanosAtStart;
  private int started;
  private boolean anyClosed;

  /** Intervals end on a grid, so that late frames do not stretch them for good. */
  private long gridPointNanos;

  Intervals(long intervalNanos) {
    this.intervalNanos = intervalNanos;
  }

  /** Starts the first interval at these totals. */
  void start(long realNanos, long frames, long updates) {
    starts[REAL_NANOS] = realNanos;
    starts[FRAMES] = frames;
    starts[UPDATES] = updates;
    started = Math.min(AVERAGED, started + 1);
  }

  long intervalNanos() {
    return intervalNanos;
  }

  void expectHooks(int count) {
    openHookNanos = new long[count];
    lastHookNanos = new long[count];
  }

  void addHookNanos(long[] nanos) {
    for (int hook = 0; hook < nanos.length; hook++) {
      openHookNanos[hook] += nanos[hook];
    }
  }

  /** Returns the last interval's time in each hook, or the time so far while the first is open. */
  long[] copyHookNanos() {
    return (anyClosed ? lastHookNanos : openHookNanos).clone();
  }

  /** Closes the interval if it is over, and returns whether it was. */
  boolean closeIfOver(Totals totals) {
    if (totals.realNanos - gridPointNanos < intervalNanos) {
      return false;
    }
    gridPointNanos = totals.realNanos - totals.realNanos % intervalNanos;
    measure(totals, rates);
    System.arraycopy(starts, 0, starts, COLUMNS, starts.length - COLUMNS);
    start(totals.realNanos, totals.frames, totals.updates);
    busyNanosAtStart = totals.busyNanos;
    System.arraycopy(openHookNanos, 0, lastHookNanos, 0, openHookNanos.length);
    Arrays.fill(openHookNanos, 0);
    anyClosed = true;
    return true;
  }

  /** Gives the last interval's rates, or the rates so far while the first is still open. */
  void read(Totals totals, IntervalRates into) {
    if (anyClosed) {
      into.copyFrom(rates);
    } else {
      measure(totals, into);
    }
  }

  /** Gives the rates as if the open interval ended now, this long after the last frame began. */
  void readOverdue(Totals totals, long sinceNanos, boolean busy, IntervalRates into) {
    Totals upToNow = new Totals();
    upToNow.copyFrom(totals);
    upToNow.realNanos += sinceNanos;
    upToNow.busyNanos += busy ? sinceNanos : 0;
    measure(upToNow, into);
  }

  private void measure(Totals totals, IntervalRates into) {
    int oldest = Math.max(0, started - 1) * COLUMNS;
    long lastNanos = totals.realNanos - starts[REAL_NANOS];
    long allNanos = totals.realNanos - starts[oldest + REAL_NANOS];
    into.framesPerSecond = perSecond(totals.frames - starts[FRAMES], lastNanos);
    into.updatesPerSecond = perSecond(totals.updates - starts[UPDATES], lastNanos);
    into.load = Math.min(1, perSecond(totals.busyNanos - busyNanosAtStart, lastNanos) / 1e9);
    into.averageFramesPerSecond = perSecond(totals.frames - starts[oldest + FRAMES], allNanos);
    into.averageUpdatesPerSecond = perSecond(totals.updates - starts[oldest + UPDATES], allNanos);
  }

  private static double perSecond(long count, long nanos) {
    return nanos <= 0 ? 0 : (double) count * 1e9 / (double) nanos;
  }
}
