package dev.loopsmith.inspector;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.OverrunCause;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.json.JSONArray;
import org.json.JSONObject;

/** A loop's overruns, counted by what took the time. The loop's thread is the only writer. */
@SuppressWarnings("NonAtomicVolatileUpdate")
final class Overruns {
  private static final class Kind {
    final OverrunCause cause;
    final String culprit;
    volatile long count;
    volatile long worstNanos;
    volatile long lastTick;

    Kind(OverrunCause cause, String culprit) {
      this.cause = cause;
      this.culprit = culprit;
    }
  }

  private final List<Kind> kinds = new CopyOnWriteArrayList<>();
  private volatile long total;

  /** Returns the place of its kind in {@link #toJson}. */
  int count(FrameTimings frame, OverrunCause cause, long ownNanos, long tick) {
    String culprit = culpritOf(frame, cause, ownNanos);
    int place = 0;
    while (place < kinds.size()
        && !(kinds.get(place).cause == cause && kinds.get(place).culprit.equals(culprit))) {
      place++;
    }
    if (place == kinds.size()) {
      kinds.add(new Kind(cause, culprit));
    }
    Kind kind = kinds.get(place);
    kind.count++;
    kind.worstNanos = Math.max(kind.worstNanos, frame.wakeErrorNanos() + FrameLog.workOf(frame));
    kind.lastTick = tick;
    total++;
    return place;
  }

  private static String culpritOf(FrameTimings frame, OverrunCause cause, long ownNanos) {
    if (cause == OverrunCause.WAKING_LATE) {
      return "Before any hook";
    }
    if (frame.blamedHook() >= 0) {
      return frame.slowestHook();
    }
    return 2 * ownNanos > FrameLog.outsideHooksOf(frame)
        ? FrameLog.INSPECTOR
        : FrameLog.OUTSIDE_HOOKS;
  }

  long total() {
    return total;
  }

  JSONArray toJson() {
    JSONArray all = new JSONArray();
    for (Kind kind : kinds) {
      all.put(
          new JSONObject()
              .put("cause", kind.cause.name())
              .put("culprit", kind.culprit)
              .put("count", kind.count)
              .put("worstNanos", kind.worstNanos)
              .put("lastTick", kind.lastTick));
    }
    return all;
  }
}
