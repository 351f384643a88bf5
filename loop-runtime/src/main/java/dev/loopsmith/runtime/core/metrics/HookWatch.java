package dev.loopsmith.runtime.core.metrics;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The stopwatch of a frame's hooks. One reading of the clock ends a hook and begins the next, so
 * the runtime must call {@link #end} before any work of its own that could take long. Only the
 * thread that owns the loop calls it.
 */
public final class HookWatch {
  /** Stands for no hook. */
  static final int NONE = -1;

  /** Next to nothing has happened since the last reading, so a hook can begin at that. */
  private static final int JUST_MARKED = -2;

  private static final int BETWEEN_FRAMES = -3;
  private static final long[] NO_HOOKS = {};

  private final Heartbeat heartbeat;
  private List<String> keys = Collections.emptyList();
  private int running = BETWEEN_FRAMES;
  private int firstOfFrame = NONE;
  private long sinceNanos;

  /** The frame's time so far, in the order of the keys. */
  long[] nanos = NO_HOOKS;

  HookWatch(Heartbeat heartbeat) {
    this.heartbeat = heartbeat;
  }

  void name(String[] texts) {
    List<String> all = new ArrayList<>(texts.length);
    for (String text : texts) {
      Collections.addAll(all, text.split(" ", -1));
    }
    keys = Collections.unmodifiableList(all);
    nanos = new long[all.size()];
  }

  List<String> keys() {
    return keys;
  }

  /** Counts from zero. */
  void start() {
    Arrays.fill(nanos, 0);
    firstOfFrame = NONE;
    running = NONE;
  }

  /** Counts nothing until the next start. */
  void stop() {
    running = BETWEEN_FRAMES;
  }

  /** Gives the time from now on to the hook with this place among the keys. */
  public void begin(int hook) {
    if (running == BETWEEN_FRAMES) {
      return;
    } else if (running != JUST_MARKED) {
      mark(heartbeat.clockNanos());
    }
    running = hook;
    if (firstOfFrame == NONE) {
      firstOfFrame = hook;
    }
  }

  /** Gives the time from now on to no hook. It reads the clock only if one was being timed. */
  public void end() {
    if (running >= 0) {
      mark(heartbeat.clockNanos());
    }
    if (running == JUST_MARKED) {
      running = NONE;
    }
  }

  /** Returns what to {@link #resume} after work that a hook may have called for. */
  public int running() {
    return running;
  }

  public void resume(int caller) {
    if (caller >= 0) {
      begin(caller);
    } else {
      end();
    }
  }

  /** Like {@link #end}, with a reading that has just been taken. */
  void mark(long nowNanos) {
    if (running == BETWEEN_FRAMES) {
      return;
    } else if (running >= 0) {
      nanos[running] += Math.max(0, nowNanos - sinceNanos);
    }
    sinceNanos = nowNanos;
    running = JUST_MARKED;
  }

  /** On a coarse clock, hooks that ran may all have taken no time. Then it is the first of them. */
  int slowest() {
    int slowest = firstOfFrame;
    long mostNanos = 0;
    for (int hook = 0; hook < nanos.length; hook++) {
      if (nanos[hook] > mostNanos) {
        mostNanos = nanos[hook];
        slowest = hook;
      }
    }
    return slowest;
  }
}
