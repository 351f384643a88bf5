package dev.loopsmith.runtime.core.control;

import dev.loopsmith.runtime.core.time.Stretch;

/**
 * What a frame takes in: the time since the frame before, and the conditions in that time. It keeps
 * the slowest of the rates, so that a change of rate cannot make a frame late.
 */
public final class Intake {
  private final Stretch time = new Stretch();
  private double periodNanos;
  private double waitPeriodNanos;
  private boolean held;
  private boolean throttled;

  void noteRates(double newPeriodNanos, double newWaitPeriodNanos) {
    periodNanos = Math.max(periodNanos, newPeriodNanos);
    waitPeriodNanos = newWaitPeriodNanos == 0 ? 0 : Math.max(waitPeriodNanos, newWaitPeriodNanos);
  }

  void noteState(boolean isHeld, boolean isActive) {
    held |= isHeld;
    throttled |= !isActive;
  }

  void copyFrom(Intake other) {
    time.copyFrom(other.time);
    periodNanos = other.periodNanos;
    waitPeriodNanos = other.waitPeriodNanos;
    held = other.held;
    throttled = other.throttled;
  }

  void forgetRates() {
    periodNanos = 0;
    waitPeriodNanos = 0;
  }

  void clear() {
    time.clear();
    forgetRates();
    held = false;
    throttled = false;
  }

  public Stretch time() {
    return time;
  }

  /** Returns the longer of the step and the frame period. */
  public double periodNanos() {
    return periodNanos;
  }

  /** Returns the period of the frame cap, or 0 if frames are not waited for. */
  public double waitPeriodNanos() {
    return waitPeriodNanos;
  }

  /** Returns whether game time was held at any point, however briefly. */
  public boolean wasHeld() {
    return held;
  }

  /** Returns whether the frame rate was lowered on purpose. */
  public boolean wasThrottled() {
    return throttled;
  }
}
