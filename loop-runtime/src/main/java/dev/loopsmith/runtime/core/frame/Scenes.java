package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.metrics.HookWatch;
import dev.loopsmith.runtime.core.played.RunningParts;

/** Says when the start and stop hooks of a game and its parts run. For the loop's thread. */
public final class Scenes {
  /** Scenes that keep replacing each other as they start go on at the next boundary. */
  private static final int MOST_CHANGES_IN_A_ROW = 100;

  private final Hooks hooks;
  private final RunningParts parts;
  private final Controls controls;
  private final Failures failures;
  private final HookWatch watch;
  private volatile boolean started;
  private boolean starting;
  private boolean changing;
  private boolean stopping;
  private int stopHooksBegun;

  Scenes(Hooks hooks, RunningParts parts, Controls controls, Failures failures, HookWatch watch) {
    this.hooks = hooks;
    this.parts = parts;
    this.controls = controls;
    this.failures = failures;
    this.watch = watch;
  }

  public void start() {
    started = true;
    starting = true;
    // A hook that restores a snapshot from before the start gets here, and then goes on.
    int caller = watch.running();
    try {
      hooks.runStart();
      parts.change();
    } catch (Throwable thrown) {
      failures.handle(thrown);
    }
    change();
    watch.resume(caller);
    starting = false;
  }

  /** Stops and starts assigned parts, outside game time. Returns whether there were any. */
  boolean change() {
    int changes = 0;
    for (;
        changes < MOST_CHANGES_IN_A_ROW && !failures.isEnding() && parts.isAnyReplaced();
        changes++) {
      watch.end();
      controls.setLoading(true);
      changing = true;
      try {
        parts.change();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      } finally {
        watch.end();
        changing = false;
        controls.setLoading(false);
      }
    }
    return changes > 0;
  }

  /**
   * Runs each stop hook once. After one that never returned, a second call goes on with the next.
   */
  void stop() {
    // Only a game with several numbers them, and so can be asked again for the rest.
    boolean hasMore = started && (!stopping || stopHooksBegun > 0);
    stopping = true;
    while (hasMore) {
      int begunBefore = stopHooksBegun;
      try {
        hooks.runStop();
        hasMore = false;
      } catch (Throwable thrown) {
        failures.handle(thrown);
        hasMore = stopHooksBegun > begunBefore;
      }
    }
    parts.stopAll();
  }

  /** Returns whether the stop hook of this number, from 1, is to run now. It says so only once. */
  public boolean beginStopHook(int number) {
    boolean isDue = number > stopHooksBegun;
    stopHooksBegun = Math.max(stopHooksBegun, number);
    return isDue;
  }

  /** Any thread may ask. */
  public boolean hasStarted() {
    return started;
  }

  public boolean isStarting() {
    return starting;
  }

  public boolean isChanging() {
    return changing;
  }
}
