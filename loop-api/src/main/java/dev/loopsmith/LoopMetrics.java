package dev.loopsmith;

import java.time.Duration;
import java.util.Map;

/**
 * An immutable reading of a loop's measurements, with a one-line {@code toString()}. Only Loopsmith
 * implements it.
 *
 * <p>Rates are counts over measured time. Until the first interval is over they cover the time so
 * far. While a frame is overdue by more than an interval, they cover the time up to now, so a hung
 * loop's rates fall. "Recent" means the last 1,000 frames. With {@code metrics = false}, the load,
 * the percentiles and the 1% low are zero.
 */
public interface LoopMetrics {
  /** Returns the frame rate over the last interval. */
  double framesPerSecond();

  /** Returns the rate of main updates over the last interval. */
  double updatesPerSecond();

  /** Returns the share of the last interval that was spent in hooks and tasks, from 0 to 1. */
  double load();

  /**
   * Returns the time in each hook during the last interval, or so far if the first is not over. The
   * map is immutable and always has the same keys. It is empty with {@code metrics = false}.
   *
   * <p>A key is the simple name of the game's class, or of the type of a part's field, and the
   * method's name, as in {@code Pong.update}. Hooks with the same key are added together.
   */
  Map<String, Duration> hookTimes();

  /** Returns the frame rate over the last ten intervals. */
  double averageFramesPerSecond();

  /** Returns the rate of main updates over the last ten intervals. */
  double averageUpdatesPerSecond();

  /** Returns the number of frames so far. */
  long frames();

  /** Returns the number of steps at the main rate so far. */
  long updates();

  /** Returns how many frames the frame cap allowed, but the loop was too late to run. */
  long skippedFrames();

  /** Returns how many times a hook or a task has thrown. */
  long errors();

  /** Returns {@link LoopRollback#rollbacks()}, or 0 without rollback. */
  long rollbacks();

  /** Returns {@link LoopRollback#rerunTicks()}. They are not among the {@link #updates()}. */
  long rerunTicks();

  /** Returns the real time that all rollbacks took. It is zero with {@code metrics = false}. */
  Duration rollbackTime();

  /**
   * Returns how long ago the latest frame began, as of this reading; before the first, how long ago
   * {@link OnStart} did. It grows while a loop hangs, and is zero in one that is new or over.
   */
  Duration sinceLastFrame();

  /** Returns the time from the first frame to the last, paused or not. */
  Duration realTime();

  /** Returns the part of {@link #realTime()} in which a pause or inactivity held game time. */
  Duration pausedTime();

  /** Returns the sum of the main updates' deltas. */
  Duration gameTime();

  /** Returns the game time that was given up because the loop was too far behind. */
  Duration droppedTime();

  /**
   * Returns how far game time, with the dropped time, is ahead of the reference that the loop
   * follows, with the reference's noise filtered out. It is negative if the game is behind, and
   * zero if there is no reference.
   */
  Duration referenceOffset();

  /** Returns the time from one frame's start to the next, over recent frames while active. */
  Percentiles frameTime();

  /** Returns the time that recent frames each spent in all their updates. */
  Percentiles updateTime();

  /** Returns the time that recent frames each spent rendering. */
  Percentiles renderTime();

  /** Returns how long after its deadline the wait for each recent frame ended. */
  Percentiles wakeError();

  /** Returns the frame rate over the slowest 1% of recent frames. */
  double onePercentLowFramesPerSecond();

  /** Exact nearest-rank percentiles of some durations; all zero if there are none. */
  interface Percentiles {
    /** Returns the median. */
    Duration p50();

    /** Returns the 95th percentile. */
    Duration p95();

    /** Returns the 99th percentile. */
    Duration p99();

    /** Returns the longest. */
    Duration max();
  }
}
