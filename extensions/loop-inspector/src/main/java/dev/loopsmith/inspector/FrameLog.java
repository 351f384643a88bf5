package dev.loopsmith.inspector;

import dev.loopsmith.FrameTimings;
import java.util.Collections;
import java.util.List;
import org.json.JSONArray;
import org.json.JSONObject;
import org.jspecify.annotations.Nullable;

/** The latest frames of a loop that is being viewed, with the time of each part of their work. */
final class FrameLog {
  static final String OUTSIDE_HOOKS = "Outside hooks";
  static final String INSPECTOR = "The inspector";

  // The columns of a row. From FIRST_PART on, they are the hooks and then the two names above.
  private static final int NUMBER = 0;
  private static final int FRAME_TIME = 1;
  private static final int OVERRUN = 2;
  private static final int TICK = 3;
  private static final int FIRST_PART = 4;

  private volatile List<String> hooks = Collections.emptyList();

  /** Null until the first frame has told how many hooks there are. */
  private volatile @Nullable Ring ring;

  private long ownNanos;
  private long lastOwnNanos;

  static long workOf(FrameTimings frame) {
    return frame.taskNanos() + frame.beforeFrameNanos() + frame.updateNanos() + frame.renderNanos();
  }

  static long outsideHooksOf(FrameTimings frame) {
    long nanos = workOf(frame);
    for (int hook = 0; hook < frame.hooks().size(); hook++) {
      nanos -= frame.hookNanos(hook);
    }
    return Math.max(0, nanos);
  }

  /**
   * Takes note of time that the inspector has spent in this frame, so that the game is not blamed.
   */
  void addOwn(long nanos) {
    ownNanos += nanos;
  }

  long lastOwnNanos() {
    return lastOwnNanos;
  }

  void add(FrameTimings frame, long nextTick) {
    int count = frame.hooks().size();
    Ring rows = ring;
    if (rows == null) {
      hooks = frame.hooks();
      rows = new Ring(FIRST_PART + count + 2);
      ring = rows;
    }
    long outside = outsideHooksOf(frame);
    // The loop's clock need not be the real one.
    lastOwnNanos = Math.min(ownNanos, outside);
    ownNanos = 0;
    rows.set(NUMBER, frame.number());
    rows.set(FRAME_TIME, frame.frameNanos());
    rows.set(OVERRUN, -1);
    rows.set(TICK, nextTick);
    for (int hook = 0; hook < count; hook++) {
      rows.set(FIRST_PART + hook, frame.hookNanos(hook));
    }
    rows.set(FIRST_PART + count, outside - lastOwnNanos);
    rows.set(FIRST_PART + count + 1, lastOwnNanos);
    rows.add();
  }

  void markOverrun(int kind) {
    Ring rows = ring;
    if (rows != null) {
      rows.amendLast(OVERRUN, kind);
    }
  }

  JSONObject since(long frame) {
    Ring rows = ring;
    return new JSONObject()
        .put("parts", new JSONArray(hooks).put(OUTSIDE_HOOKS).put(INSPECTOR))
        .put("rows", new JSONArray(rows == null ? Collections.emptyList() : rows.since(frame)));
  }
}
