package dev.loopsmith.runtime.core.observers;

import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.metrics.Frame;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.FlightEvents;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.platform.Platform;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells a loop's listeners and the flight recorder about its frames, and contains their failures.
 */
public final class Listeners {

  // Shared, because a server may have thousands of loops and no listener.
  private static final LoopListener[] NO_LISTENERS = {};
  private static final boolean[] NO_FLAGS = {};

  private final String loopName;
  private final Ledger ledger;

  // Volatile, since a plugin may start or stop the loop before the next plugin has been added.
  private volatile LoopListener[] listeners;
  private volatile boolean[] reported;
  private volatile boolean wantsMetrics;
  private volatile boolean wantsTicks;
  private @Nullable FlightEvents flightEvents;
  private int toldOfEnd;
  private boolean hasEnded;

  public Listeners(String loopName, Ledger ledger, List<LoopListener> listeners) {
    this.loopName = loopName;
    this.ledger = ledger;

    this.listeners = listeners.toArray(NO_LISTENERS);
    this.reported = listeners.isEmpty() ? NO_FLAGS : new boolean[listeners.size()];
    this.wantsMetrics =
        !listeners.isEmpty() && listeners.stream().anyMatch(Listeners::mayWantMetrics);
    this.wantsTicks = !listeners.isEmpty() && listeners.stream().anyMatch(Listeners::mayWantTicks);
  }

  /** Adds a listener that contains its own failures. If the loop has ended, it hears so at once. */
  public void add(LoopListener listener, boolean needsMetrics, boolean needsTicks) {
    synchronized (this) {
      if (!hasEnded) {
        LoopListener[] more = Arrays.copyOf(listeners, listeners.length + 1);
        more[more.length - 1] = listener;
        reported = Arrays.copyOf(reported, more.length);
        listeners = more;
        if (needsMetrics) {
          wantsMetrics = true;
        }
        if (needsTicks) {
          wantsTicks = true;
        }
        return;
      }
    }
    listener.onStop();
  }

  /** A snapshot is garbage, so none is made for listeners that would ignore it. */
  public static boolean mayWantMetrics(LoopListener listener) {
    return Facilities.either(() -> overrides(listener, "onMetrics", LoopMetrics.class), () -> true);
  }

  /** Keeping their time apart from a hook's costs a reading of the clock in each tick. */
  public static boolean mayWantTicks(LoopListener listener) {
    return Facilities.either(() -> overrides(listener, "onTick", long.class), () -> true);
  }

  private static boolean overrides(LoopListener listener, String method, Class<?> parameter) {
    try {
      return listener.getClass().getMethod(method, parameter).getDeclaringClass()
          != LoopListener.class;
    } catch (NoSuchMethodException | LinkageError renamedOrUnreadable) {
      return true;
    }
  }

  /** Returns whether anyone is listening, and so whether {@link #frameEnded} is worth a call. */
  public boolean any() {
    if (flightEvents == null && Platform.hasFlightRecording()) {
      flightEvents = Facilities.getIfPresent(() -> new FlightEvents(loopName, ledger::read));
    }
    return listeners.length > 0 || flightEvents != null;
  }

  public void frameEnded(boolean overran, boolean intervalClosed) {
    Frame frame = ledger.frame();
    OverrunCause cause = overran ? frame.largestPart() : null;
    if (flightEvents != null) {
      flightEvents.frameEnded(frame, cause);
      if (intervalClosed) {
        flightEvents.intervalClosed();
      }
    }
    LoopMetrics metrics = intervalClosed && wantsMetrics ? ledger.read() : null;
    for (int i = 0; i < listeners.length; i++) {
      try {
        listeners[i].onFrame(frame);
      } catch (Throwable failure) {
        report(i, failure);
      }
      if (cause != null) {
        try {
          listeners[i].onOverrun(frame, cause);
        } catch (Throwable failure) {
          report(i, failure);
        }
      }
      if (metrics != null) {
        try {
          listeners[i].onMetrics(metrics);
        } catch (Throwable failure) {
          report(i, failure);
        }
      }
    }
  }

  public void tickEnded(long tick) {
    if (wantsTicks) {
      ledger.hooks().end();
    }
    for (int i = 0; i < listeners.length; i++) {
      try {
        listeners[i].onTick(tick);
      } catch (Throwable failure) {
        report(i, failure);
      }
    }
  }

  public void found(LoopDifference difference) {
    for (int i = 0; i < listeners.length; i++) {
      try {
        listeners[i].onDifference(difference);
      } catch (Throwable failure) {
        report(i, failure);
      }
    }
  }

  public void loopEnded() {
    for (int i = nextToTellOfEnd(); i >= 0; i = nextToTellOfEnd()) {
      try {
        listeners[i].onStop();
      } catch (Throwable failure) {
        report(i, failure);
      }
    }
  }

  /** Returns -1 once all have been told. */
  private synchronized int nextToTellOfEnd() {
    hasEnded = toldOfEnd == listeners.length;
    return hasEnded ? -1 : toldOfEnd++;
  }

  private void report(int index, Throwable failure) {
    if (!reported[index]) {
      reported[index] = true;
      Log.warn(
          "The listener "
              + listeners[index].getClass().getName()
              + " of "
              + loopName
              + " threw. The loop goes on, and this listener's later failures are not logged",
          failure);
    }
  }
}
