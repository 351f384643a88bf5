package dev.loopsmith.runtime.core.control;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.internal.Defaults;
import dev.loopsmith.runtime.core.time.Stretch;
import org.jspecify.annotations.Nullable;

/**
 * What any thread has asked of the loop's rates and of game time. A change takes effect at the
 * instant of the call, however long the loop takes to notice it, so the time between frames is
 * accounted for here until a frame collects it.
 */
public final class Controls {
  private final LoopClock clock;
  private final @Nullable Double inactiveFramesPerSecond;
  private final @Nullable Boolean pauseWhenInactive;

  /** Whether other players wait for this loop's ticks. */
  private boolean hasPeers;

  private double framesPerSecond;
  private long stepsAsked;
  private int loads;
  private double pace = 1;

  /** The main rate that frames are paced for. The played state has the one that ticks run at. */
  private volatile double updatesPerSecond;

  /** Whether that is a caller's, which the journal has not yet taken. */
  private volatile boolean rateAsked;

  private volatile double speed = 1;
  private volatile boolean paused;
  private volatile boolean active = true;

  /** The period that frames wait for; 0 if they do not. */
  private volatile double waitPeriodNanos;

  private final Intake uncollected = new Intake();
  private long accountedToNanos;

  /** Takes null for each setting that the game has left to its default. */
  public Controls(
      LoopClock clock,
      @Nullable Double inactiveFramesPerSecond,
      @Nullable Boolean pauseWhenInactive) {
    this.clock = clock;
    this.inactiveFramesPerSecond = inactiveFramesPerSecond;
    this.pauseWhenInactive = pauseWhenInactive;
  }

  /** Has an inactive loop go on with a frame for each tick, unless the game has said otherwise. */
  public synchronized void keepUpWithPeers() {
    hasPeers = true;
  }

  public synchronized void setPaused(boolean nowPaused) {
    accountUntilNow();
    paused = nowPaused;
    if (!nowPaused) {
      stepsAsked = 0;
    }
    noteConditions();
  }

  public synchronized void setActive(boolean nowActive) {
    accountUntilNow();
    active = nowActive;
    noteConditions();
  }

  /** Keeps a change of scene or a seek out of game time. Calls nest, and hold back no step. */
  public synchronized void setLoading(boolean nowLoading) {
    accountUntilNow();
    loads += nowLoading ? 1 : -1;
  }

  public synchronized void setSpeed(double newSpeed) {
    accountUntilNow();
    speed = newSpeed;
    noteConditions();
  }

  public synchronized void askRate(double perSecond) {
    updatesPerSecond = perSecond;
    rateAsked = true;
    noteConditions();
  }

  /** Returns the rate that a caller has asked for since the last call, or else this one. */
  public double takeAskedRate(double otherwise) {
    if (!rateAsked) {
      return otherwise;
    }
    synchronized (this) {
      rateAsked = false;
      return updatesPerSecond;
    }
  }

  /** Paces frames for the rate that ticks run at, unless another is about to replace it. */
  public synchronized void paceAt(double perSecond) {
    if (!rateAsked) {
      updatesPerSecond = perSecond;
      noteConditions();
    }
  }

  public synchronized void setFramesPerSecond(double perSecond) {
    framesPerSecond = perSecond;
    noteConditions();
  }

  /** Speeds frames up by the factor by which a follower does game time. Only a frame calls it. */
  public synchronized void setPace(double newPace) {
    pace = newPace;
    uncollected.forgetRates();
    noteConditions();
  }

  public synchronized void askSteps(int updates) {
    if (!paused) {
      throw new IllegalStateException(
          "step(" + updates + ") needs a paused loop. Call pause() first");
    }
    stepsAsked += updates;
  }

  /** Returns whether a tick has been asked for. It is used up by that tick, not by steps before. */
  public synchronized boolean allowsAskedStep(boolean isTick) {
    if (stepsAsked == 0) {
      return false;
    }
    stepsAsked -= isTick ? 1 : 0;
    return true;
  }

  /** Forgets the time so far, and returns the reading of the clock from which it now counts. */
  public synchronized long startCounting() {
    accountedToNanos = clock.nanoTime();
    uncollected.clear();
    noteConditions();
    return accountedToNanos;
  }

  /** Hands over the time up to this reading of the clock. A later change counts from there. */
  public synchronized void collect(long untilNanos, Intake into) {
    accountUntil(untilNanos);
    into.copyFrom(uncollected);
    uncollected.clear();
    noteConditions();
  }

  private void accountUntilNow() {
    accountUntil(clock.nanoTime());
  }

  private void accountUntil(long nowNanos) {
    long nanos = Math.max(0, nowNanos - accountedToNanos);
    accountedToNanos += nanos;
    addTo(uncollected.time(), nanos);
  }

  /** Adds real time that passes under the controls as they stand. */
  public void addTo(Stretch time, long nanos) {
    if (isHeld() || loads > 0) {
      time.addPause(nanos);
    } else {
      // Unlimited speed takes its steps unearned.
      double scale = speed;
      time.addPlay(nanos, scale == Double.POSITIVE_INFINITY ? 0 : scale);
    }
  }

  private void noteConditions() {
    double periodNanos =
        1e9
            / pace
            / (framesPerSecond == LoopConfig.MATCH_UPDATES ? updatesPerSecond : framesPerSecond);
    if (!active) {
      periodNanos = Math.max(periodNanos, inactivePeriodNanos());
    }
    double waitNanos = isUnlimited() && active && !paused ? 0 : periodNanos;
    if (waitNanos != waitPeriodNanos) {
      waitPeriodNanos = waitNanos;
    }
    uncollected.noteRates(Math.max(periodNanos, 1e9 / pace / updatesPerSecond), waitNanos);
    uncollected.noteState(isHeld(), active);
  }

  private double inactivePeriodNanos() {
    if (inactiveFramesPerSecond != null) {
      return 1e9 / inactiveFramesPerSecond;
    }
    return hasPeers ? 1e9 / pace / updatesPerSecond : 1e9 / Defaults.INACTIVE_FRAMES_PER_SECOND;
  }

  private boolean pausesWhenInactive() {
    if (pauseWhenInactive != null) {
      return pauseWhenInactive;
    }
    return !hasPeers && Defaults.PAUSE_WHEN_INACTIVE;
  }

  /** Returns whether game time stands still. */
  public boolean isHeld() {
    return paused || (!active && pausesWhenInactive());
  }

  /** Returns whether no tick is to be expected for now. */
  public boolean isStandingStill() {
    return isHeld() || speed == 0;
  }

  public boolean isPaused() {
    return paused;
  }

  public boolean isActive() {
    return active;
  }

  public boolean isUnlimited() {
    return speed == Double.POSITIVE_INFINITY;
  }

  public double speed() {
    return speed;
  }

  public double updatesPerSecond() {
    return updatesPerSecond;
  }

  public double waitPeriodNanos() {
    return waitPeriodNanos;
  }
}
