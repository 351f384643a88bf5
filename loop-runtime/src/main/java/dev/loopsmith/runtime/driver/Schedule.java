package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.pacing.FrameGrid;
import dev.loopsmith.runtime.time.Timeline;

/**
 * The driving thread's view of time: when the next frame is due, and how much time it brings. It
 * keeps its own copy of the {@link Controls}, so that a frame takes no lock.
 */
final class Schedule {
  private final LoopClock clock;
  private final Controls controls;
  private final Timeline timeline;
  private final FrameGrid grid = new FrameGrid(0);
  private final Elapsed elapsed = new Elapsed();

  private double updatesPerSecond;
  private double scale;
  private boolean frozen;

  boolean active;
  boolean unlimited;

  /** The period of the frame cap; 0 when frames are not waited for. */
  double waitPeriodNanos;

  /** The longer of the step and the frame period. */
  double periodNanos;

  // A frame is judged by the slowest rates since the frame before it, lest a change make it late.
  double longestWaitPeriodNanos;
  private double longestPeriodNanos;
  boolean throttled;

  private long lastFrameAtNanos;
  private long accruedToNanos;

  /** The real time that brief frames may still bring; see {@link #allowBriefFrames}. */
  private long briefNanosLeft;

  /** The real time that the frame under way brought, and the part of it that was paused. */
  long realNanos;

  long pausedNanos;

  Schedule(LoopClock clock, Controls controls, Timeline timeline) {
    this.clock = clock;
    this.controls = controls;
    this.timeline = timeline;
    this.updatesPerSecond = controls.updatesPerSecond();
  }

  /** Makes the first frame due, and returns the time to give it so that none has elapsed. */
  long start() {
    synchronized (controls) {
      long now = clock.nanoTime();
      applyControls(now);
      grid.startAt(now);
      lastFrameAtNanos = now;
      elapsed.clear();
      return now;
    }
  }

  /** Reads the clock, having taken in any change to the controls up to that reading. */
  long now() {
    long now = clock.nanoTime();
    return controls.hasChanged() ? takeInChanges() : now;
  }

  private long takeInChanges() {
    synchronized (controls) {
      long now = clock.nanoTime();
      elapsed.add(controls.firstChangeAtNanos() - accruedToNanos, frozen, scale);
      applyControls(now);
      return now;
    }
  }

  private void applyControls(long now) {
    if (briefNanosLeft > 0) {
      briefNanosLeft = 0;
      planNextFrame();
    }
    controls.collectInto(elapsed, now);
    accruedToNanos = now;
    frozen = controls.isFrozen();
    scale = controls.scale();
    active = controls.isActive();
    unlimited = controls.isUnlimited();
    if (updatesPerSecond != controls.updatesPerSecond()) {
      updatesPerSecond = controls.updatesPerSecond();
      timeline.setUpdatesPerSecond(updatesPerSecond);
    }
    double framePeriodNanos = controls.framePeriodNanos();
    periodNanos = Math.max(framePeriodNanos, 1e9 / updatesPerSecond);
    waitPeriodNanos = unlimited && active && !frozen ? 0 : framePeriodNanos;
    longestPeriodNanos = Math.max(longestPeriodNanos, periodNanos);
    longestWaitPeriodNanos = Math.max(longestWaitPeriodNanos, waitPeriodNanos);
    throttled |= !active;
    grid.setPeriod(waitPeriodNanos, now);
  }

  /** Returns 0 if a frame is due. */
  long nanosUntilFrame(long nowNanos) {
    long remainingNanos = grid.deadlineNanos() - nowNanos;
    return waitPeriodNanos == 0 || remainingNanos < 0 ? 0 : remainingNanos;
  }

  long deadlineNanos() {
    return grid.deadlineNanos();
  }

  /** Begins a frame at a reading from {@link #now}. */
  void beginFrameAt(long nowNanos) {
    elapsed.add(nowNanos - accruedToNanos, frozen, scale);
    accruedToNanos = nowNanos;
    begin(nowNanos - lastFrameAtNanos);
    lastFrameAtNanos = nowNanos;
  }

  /** Begins a frame with a host's time, which passed under the controls as they stand now. */
  void beginFrameAfter(long elapsedNanos) {
    if (controls.hasChanged()) {
      takeInChanges();
      elapsed.clear();
    }
    elapsed.add(elapsedNanos, frozen, scale);
    begin(elapsedNanos);
  }

  /**
   * Lets the next frames take a short cut, if they are uncapped and so brief that no step falls due
   * in them and no limit applies. The outcome is the same as in full.
   */
  void allowBriefFrames(long mostNanos) {
    boolean steady = !frozen && !unlimited && longestPeriodNanos == periodNanos;
    if (steady
        && elapsed.unpausedNanos > 0
        && Math.max((double) elapsed.unpausedNanos, elapsed.gameNanos) < periodNanos / 2) {
      briefNanosLeft =
          Math.min(mostNanos, (long) (timeline.gameNanosToSpare() / Math.max(1, scale)));
      pausedNanos = 0;
    }
  }

  /** Like {@link #beginFrameAt}, but returns false and does nothing if the frame is not brief. */
  boolean beginBriefFrameAt(long nowNanos) {
    if (!beginBriefFrameAfter(nowNanos - lastFrameAtNanos)) {
      return false;
    }
    lastFrameAtNanos = nowNanos;
    accruedToNanos = nowNanos;
    return true;
  }

  boolean beginBriefFrameAfter(long elapsedNanos) {
    if (elapsedNanos >= briefNanosLeft || elapsedNanos < 0) {
      return false;
    }
    briefNanosLeft -= elapsedNanos;
    realNanos = elapsedNanos;
    timeline.beginBriefFrame((double) elapsedNanos * scale);
    return true;
  }

  private void begin(long frameRealNanos) {
    briefNanosLeft = 0;
    realNanos = frameRealNanos;
    pausedNanos = elapsed.pausedNanos;
    timeline.beginFrame((double) elapsed.unpausedNanos, elapsed.gameNanos, longestPeriodNanos);
  }

  /**
   * Corrects the start of a frame that was begun at its deadline. The game gets the difference with
   * the next frame.
   */
  void frameOpenedLate(long lateNanos) {
    realNanos += lateNanos;
    lastFrameAtNanos += lateNanos;
  }

  void endFrame() {
    elapsed.clear();
    longestPeriodNanos = periodNanos;
    longestWaitPeriodNanos = waitPeriodNanos;
    throttled = !active;
  }

  /** Sets the deadline that follows the frame from {@link #beginFrameAt}. */
  void planNextFrame() {
    grid.frameBeganAt(lastFrameAtNanos);
  }
}
