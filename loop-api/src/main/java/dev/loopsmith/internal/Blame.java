package dev.loopsmith.internal;

import dev.loopsmith.FrameTimings;

/** Decides whether a report on a frame names a hook. */
public final class Blame {
  /** Stands for no hook. */
  public static final int NO_HOOK = -1;

  private Blame() {}

  /**
   * Returns the slowest hook's place in {@link FrameTimings#hooks()}, unless waking late, tasks or
   * the loop's other work took longer than all the hooks together.
   */
  public static int hookOf(FrameTimings frame) {
    int slowest = NO_HOOK;
    long mostNanos = 0;
    long allNanos = 0;
    for (int hook = 0; hook < frame.hooks().size(); hook++) {
      long nanos = frame.hookNanos(hook);
      allNanos += nanos;
      if (nanos > mostNanos) {
        mostNanos = nanos;
        slowest = hook;
      }
    }
    long otherNanos =
        frame.beforeFrameNanos() + frame.updateNanos() + frame.renderNanos() - allNanos;
    long rivalNanos = Math.max(otherNanos, Math.max(frame.wakeErrorNanos(), frame.taskNanos()));
    return allNanos >= rivalNanos ? slowest : NO_HOOK;
  }
}
