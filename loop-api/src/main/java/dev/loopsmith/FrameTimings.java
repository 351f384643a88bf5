package dev.loopsmith;

import java.util.List;

/**
 * One frame's timings, for a {@link LoopListener}. The loop reuses the object so that frames
 * allocate nothing: copy what you want to keep. Only Loopsmith implements it.
 */
public interface FrameTimings {
  /** Returns the frame's number, counted from 1. */
  long number();

  /** Returns the loop clock's reading when the frame began. */
  long startNanos();

  /** Returns the time since the previous frame began. */
  long frameNanos();

  /** Returns how long after its deadline the wait for this frame ended. */
  long wakeErrorNanos();

  /** Returns the time spent in tasks. */
  long taskNanos();

  /** Returns the time spent in {@link BeforeFrame} hooks. */
  long beforeFrameNanos();

  /** Returns the time spent in {@link Update} hooks. */
  long updateNanos();

  /** Returns the time spent in {@link Render} hooks. */
  long renderNanos();

  /** Returns the number of steps at the main rate. */
  long updates();

  /** Returns the game time that this frame gave up. */
  long droppedNanos();

  /** Returns how many ticks a rollback ran again. They are not among the {@link #updates()}. */
  long rerunTicks();

  /** Returns the part of {@link #updateNanos()} that a rollback took. */
  long rollbackNanos();

  /**
   * Returns the key of the hook that took most of this frame, such as {@code Pong.update}, or an
   * empty text if no hook ran. In a frame that woke late or ran tasks, that may still be little.
   */
  String slowestHook();

  /**
   * Returns the keys of {@link LoopMetrics#hookTimes()}. It is the same immutable list in each
   * frame of a loop, and may be kept.
   */
  List<String> hooks();

  /** Returns this frame's time in all calls of {@code hooks().get(index)}. */
  long hookNanos(int index);

  /**
   * Returns the slowest hook's place in {@link #hooks()}, for a report of a slow frame. It is -1 if
   * waking late, tasks or the loop's other work took longer than all the hooks together.
   */
  int blamedHook();
}
