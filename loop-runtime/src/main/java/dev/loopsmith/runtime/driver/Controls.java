package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Timing;

/**
 * What any thread has asked of the loop's rates and of game time.
 *
 * <p>A change takes effect at the instant of the call, however long the loop takes to notice it. So
 * the time between changes is accounted for here, until the {@link Schedule} collects it under this
 * object's lock.
 */
final class Controls {
  private final LoopClock clock;
  private final Timing timing;
  private final double inactivePeriodNanos;
  private final boolean pauseWhenInactive;

  private double updatesPerSecond;
  private double framesPerSecond;
  private boolean active = true;
  private long stepsAsked;
  private volatile double speed = 1;
  private volatile boolean paused;
  private volatile boolean frozen;
  private volatile boolean changed;

  private long firstChangeAtNanos;
  private long lastChangeAtNanos;
  private final Elapsed betweenChanges = new Elapsed();

  Controls(Settings settings, LoopClock clock) {
    this.clock = clock;
    timing = settings.timing;
    inactivePeriodNanos = 1e9 / settings.inactiveFramesPerSecond;
    pauseWhenInactive = settings.pauseWhenInactive;
    updatesPerSecond = settings.updatesPerSecond;
    framesPerSecond = settings.framesPerSecond;
  }

  synchronized void setPaused(boolean nowPaused) {
    beforeChange();
    paused = nowPaused;
    frozen = nowPaused || (!active && pauseWhenInactive);
    if (!nowPaused) {
      stepsAsked = 0;
    }
  }

  synchronized void setActive(boolean nowActive) {
    beforeChange();
    active = nowActive;
    frozen = paused || (!nowActive && pauseWhenInactive);
  }

  synchronized void setSpeed(double newSpeed) {
    Checks.speed(newSpeed);
    beforeChange();
    speed = newSpeed;
  }

  synchronized void setUpdatesPerSecond(double perSecond) {
    Checks.rate("updatesPerSecond", perSecond);
    beforeChange();
    updatesPerSecond = perSecond;
  }

  synchronized void setFramesPerSecond(double perSecond) {
    Checks.frameRate(perSecond, timing);
    beforeChange();
    framesPerSecond = perSecond;
  }

  synchronized void askSteps(int updates) {
    Checks.atLeast("updates", updates, 0);
    if (!paused) {
      throw new IllegalStateException(
          "step(" + updates + ") needs a paused loop. Call pause() first");
    }
    stepsAsked += updates;
  }

  synchronized boolean takeAskedStep() {
    if (stepsAsked == 0) {
      return false;
    }
    stepsAsked--;
    return true;
  }

  private void beforeChange() {
    boolean first = !changed;
    // Raised before the clock is read: a frame that saw it down began before this change.
    changed = true;
    long now = clock.nanoTime();
    if (first) {
      firstChangeAtNanos = now;
    } else {
      betweenChanges.add(now - lastChangeAtNanos, frozen, scale());
    }
    lastChangeAtNanos = now;
  }

  /** Adds the time from the first uncollected change until now, and marks the changes as seen. */
  void collectInto(Elapsed elapsed, long nowNanos) {
    if (changed) {
      elapsed.add(betweenChanges);
      elapsed.add(nowNanos - lastChangeAtNanos, frozen, scale());
      betweenChanges.clear();
      changed = false;
    }
  }

  long firstChangeAtNanos() {
    return firstChangeAtNanos;
  }

  boolean hasChanged() {
    return changed;
  }

  boolean isPaused() {
    return paused;
  }

  boolean isActive() {
    return active;
  }

  /** Returns whether a pause or inactivity holds game time. */
  boolean isFrozen() {
    return frozen;
  }

  double speed() {
    return speed;
  }

  boolean isUnlimited() {
    return speed == Double.POSITIVE_INFINITY;
  }

  /** Returns the game time that a unit of real time earns. Unlimited speed takes steps unearned. */
  double scale() {
    return isUnlimited() ? 0 : speed;
  }

  double updatesPerSecond() {
    return updatesPerSecond;
  }

  /** Returns the period of the frame cap, or 0 if there is none. */
  double framePeriodNanos() {
    double period =
        1e9 / (framesPerSecond == LoopConfig.MATCH_UPDATES ? updatesPerSecond : framesPerSecond);
    return active ? period : Math.max(period, inactivePeriodNanos);
  }
}
