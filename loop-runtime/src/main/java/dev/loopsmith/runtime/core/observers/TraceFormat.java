package dev.loopsmith.runtime.core.observers;

import dev.loopsmith.FrameTimings;
import java.util.List;

/**
 * Writes frames as Trace Event JSON in its array form, which viewers read even when a crash has cut
 * off the closing bracket.
 */
final class TraceFormat {
  private static final int NUMBER = 0;
  private static final int START = 1;
  private static final int WAKE_ERROR = 2;
  private static final int UPDATES = 3;
  private static final int DROPPED = 4;
  private static final int RERUN_TICKS = 5;
  private static final int ROLLBACK = 6;
  private static final int HOOK = 7;
  private static final int HOOK_TIME = 8;
  private static final int FIRST_PHASE = 9;
  private static final int UPDATE_PHASE = 2;
  private static final String[] PHASES = {"tasks", "before frame", "update", "render"};

  /** The number of {@code long}s that {@link #pack} writes. */
  static final int WIDTH = FIRST_PHASE + 4;

  private TraceFormat() {}

  static void pack(FrameTimings frame, long originNanos, long[] row, int at) {
    row[at + NUMBER] = frame.number();
    row[at + START] = frame.startNanos() - originNanos;
    row[at + WAKE_ERROR] = frame.wakeErrorNanos();
    row[at + UPDATES] = frame.updates();
    row[at + DROPPED] = frame.droppedNanos();
    row[at + RERUN_TICKS] = frame.rerunTicks();
    row[at + ROLLBACK] = frame.rollbackNanos();
    int hook = frame.blamedHook();
    row[at + HOOK] = hook;
    row[at + HOOK_TIME] = hook < 0 ? 0 : frame.hookNanos(hook);
    row[at + FIRST_PHASE] = frame.taskNanos();
    row[at + FIRST_PHASE + 1] = frame.beforeFrameNanos();
    row[at + FIRST_PHASE + UPDATE_PHASE] = frame.updateNanos();
    row[at + FIRST_PHASE + 3] = frame.renderNanos();
  }

  static void header(StringBuilder json, String loopName) {
    json.append(
        "[\n{\"ph\":\"M\",\"pid\":1,\"tid\":1,\"name\":\"thread_name\",\"args\":{\"name\":");
    quoted(json, loopName).append("}}");
  }

  private static StringBuilder quoted(StringBuilder json, String text) {
    json.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c > '~' || c == '"' || c == '\\') {
        json.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      } else {
        json.append(c);
      }
    }
    return json.append('"');
  }

  static void frame(StringBuilder json, long[] row, int at, List<String> hooks) {
    long start = row[at + START];
    long busy = 0;
    for (int phase = 0; phase < PHASES.length; phase++) {
      busy += row[at + FIRST_PHASE + phase];
    }
    if (row[at + WAKE_ERROR] > 0) {
      slice(json, "waking late", start - row[at + WAKE_ERROR], row[at + WAKE_ERROR]).append('}');
    }
    slice(json, "frame", start, busy);
    json.append(",\"args\":{\"number\":").append(row[at + NUMBER]);
    json.append(",\"updates\":").append(row[at + UPDATES]);
    json.append(",\"droppedNanos\":").append(row[at + DROPPED]);
    if (row[at + HOOK] >= 0) {
      quoted(json.append(",\"hook\":"), hooks.get((int) row[at + HOOK]));
      json.append(",\"hookNanos\":").append(row[at + HOOK_TIME]);
    }
    json.append("}}");
    for (int phase = 0; phase < PHASES.length; phase++) {
      long nanos = row[at + FIRST_PHASE + phase];
      if (nanos > 0) {
        slice(json, PHASES[phase], start, nanos).append('}');
      }
      if (phase == UPDATE_PHASE && (row[at + RERUN_TICKS] > 0 || row[at + ROLLBACK] > 0)) {
        slice(json, "rollback", start, row[at + ROLLBACK]);
        json.append(",\"args\":{\"ticks\":").append(row[at + RERUN_TICKS]).append("}}");
      }
      start += Math.max(0, nanos);
    }
  }

  static void footer(StringBuilder json, long lostFrames) {
    json.append(
            ",\n{\"ph\":\"M\",\"pid\":1,\"tid\":1,\"name\":\"lost_frames\",\"args\":{\"count\":")
        .append(lostFrames)
        .append("}}\n]\n");
  }

  private static StringBuilder slice(StringBuilder json, String name, long start, long nanos) {
    json.append(",\n{\"ph\":\"X\",\"pid\":1,\"tid\":1,\"name\":\"")
        .append(name)
        .append("\",\"ts\":");
    micros(json, start).append(",\"dur\":");
    return micros(json, nanos);
  }

  private static StringBuilder micros(StringBuilder json, long nanos) {
    long whole = Math.max(0, nanos);
    long fraction = whole % 1000;
    return json.append(whole / 1000)
        .append(fraction < 10 ? ".00" : fraction < 100 ? ".0" : ".")
        .append(fraction);
  }
}
