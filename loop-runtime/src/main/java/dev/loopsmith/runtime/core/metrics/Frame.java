package dev.loopsmith.runtime.core.metrics;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopClock;
import dev.loopsmith.OverrunCause;
import java.util.List;

/**
 * The stopwatch of the frame under way. Each mark gives the time since the last mark to a phase.
 */
public final class Frame implements FrameTimings {
  private final LoopClock clock;
  private final HookWatch hooks;
  private long lastMarkNanos;

  long number;
  long startNanos;
  long frameNanos;
  long wakeErrorNanos;
  long taskNanos;
  long beforeFrameNanos;
  long updateNanos;
  long renderNanos;
  long updates;
  long droppedNanos;
  long rerunTicks;
  long rollbackNanos;

  /** Whether the frame rate was lowered on purpose, so that the frame says nothing of stutter. */
  boolean throttled;

  Frame(LoopClock clock, HookWatch hooks) {
    this.hooks = hooks;
    this.clock = clock;
  }

  /** Starts timing a frame that began at this reading of the clock, this long after the last. */
  public void begin(long nowNanos, long sinceLastNanos) {
    frameNanos = sinceLastNanos;
    startNanos = nowNanos;
    lastMarkNanos = nowNanos;
    taskNanos = 0;
    beforeFrameNanos = 0;
    updateNanos = 0;
    renderNanos = 0;
    rerunTicks = 0;
    rollbackNanos = 0;
    hooks.start();
  }

  /** Says how the frame was waited for. */
  public void waited(long lateNanos, boolean wasThrottled) {
    wakeErrorNanos = lateNanos;
    throttled = wasThrottled;
  }

  public void ranTasks() {
    taskNanos += lap();
  }

  public void prepared() {
    beforeFrameNanos += lap();
  }

  public void updated() {
    updateNanos += lap();
  }

  public void rendered() {
    renderNanos += lap();
  }

  /** Marks time that belongs to no phase. */
  public void skipLap() {
    lap();
  }

  private long lap() {
    long before = lastMarkNanos;
    lastMarkNanos = clock.nanoTime();
    hooks.mark(lastMarkNanos);
    return lastMarkNanos - before;
  }

  public long lastMarkNanos() {
    return lastMarkNanos;
  }

  public long busyNanos() {
    return taskNanos + beforeFrameNanos + updateNanos + renderNanos;
  }

  public OverrunCause largestPart() {
    long most =
        Math.max(
            Math.max(wakeErrorNanos, taskNanos),
            Math.max(beforeFrameNanos, Math.max(updateNanos, renderNanos)));
    if (most == updateNanos) {
      return OverrunCause.UPDATES;
    } else if (most == renderNanos) {
      return OverrunCause.RENDERING;
    } else if (most == taskNanos) {
      return OverrunCause.TASKS;
    }
    return most == beforeFrameNanos ? OverrunCause.BEFORE_FRAME : OverrunCause.WAKING_LATE;
  }

  @Override
  public long number() {
    return number;
  }

  @Override
  public long startNanos() {
    return startNanos;
  }

  @Override
  public long frameNanos() {
    return frameNanos;
  }

  @Override
  public long wakeErrorNanos() {
    return wakeErrorNanos;
  }

  @Override
  public long taskNanos() {
    return taskNanos;
  }

  @Override
  public long beforeFrameNanos() {
    return beforeFrameNanos;
  }

  @Override
  public long updateNanos() {
    return updateNanos;
  }

  @Override
  public long renderNanos() {
    return renderNanos;
  }

  @Override
  public long updates() {
    return updates;
  }

  @Override
  public long droppedNanos() {
    return droppedNanos;
  }

  @Override
  public long rerunTicks() {
    return rerunTicks;
  }

  @Override
  public long rollbackNanos() {
    return rollbackNanos;
  }

  @Override
  public String slowestHook() {
    int slowest = hooks.slowest();
    return slowest == HookWatch.NONE ? "" : hooks.keys().get(slowest);
  }

  @Override
  public List<String> hooks() {
    return hooks.keys();
  }

  @Override
  public long hookNanos(int index) {
    return hooks.nanos[index];
  }

  @Override
  public int blamedHook() {
    long hookNanos = 0;
    for (int hook = 0; hook < hooks().size(); hook++) {
      hookNanos += hookNanos(hook);
    }
    long otherNanos = beforeFrameNanos + updateNanos + renderNanos - hookNanos;
    boolean isToBlame =
        hookNanos > 0 && hookNanos >= Math.max(otherNanos, Math.max(wakeErrorNanos, taskNanos));
    return isToBlame ? hooks.slowest() : -1;
  }
}
