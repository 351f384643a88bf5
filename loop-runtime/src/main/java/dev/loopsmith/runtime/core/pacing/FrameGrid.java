package dev.loopsmith.runtime.core.pacing;

/** Frame deadlines on an absolute grid whose period need not be a whole number of nanoseconds. */
public final class FrameGrid {
  /** Keeps rounding error from pushing a whole-numbered grid point to the next nanosecond. */
  private static final double ROUNDING_NANOS = 1e-3;

  private double periodNanos;
  private long lastSlotNanos;
  private long deadlineNanos;

  /** How far the deadline was rounded up from its exact grid point. */
  private double roundedUpNanos;

  /** Makes a grid; a period of 0 means that a frame is always due. */
  public FrameGrid(double periodNanos) {
    this.periodNanos = periodNanos;
  }

  /** Lays the grid down with a frame due now. */
  public void startAt(long nowNanos) {
    lastSlotNanos = nowNanos;
    deadlineNanos = nowNanos;
    roundedUpNanos = 0;
  }

  /** Changes the period, so that the next frame comes one new period after the last. */
  public void setPeriod(double newPeriodNanos, long nowNanos) {
    if (newPeriodNanos == periodNanos) {
      return;
    }
    periodNanos = newPeriodNanos;
    startAt(lastSlotNanos);
    moveDeadline(1);
    if (deadlineNanos - nowNanos < 0) {
      // The loop was not late for a deadline that did not yet exist.
      deadlineNanos = nowNanos;
      roundedUpNanos = 0;
    }
  }

  public long deadlineNanos() {
    return deadlineNanos;
  }

  /** Moves to the first grid point after a frame's start: missed points never become a burst. */
  public void frameBeganAt(long nowNanos) {
    if (periodNanos == 0) {
      lastSlotNanos = nowNanos;
      deadlineNanos = nowNanos;
      return;
    }
    double lateNanos = (double) (nowNanos - deadlineNanos) + roundedUpNanos;
    if (lateNanos + ROUNDING_NANOS >= periodNanos) {
      moveDeadline(Math.floor((lateNanos + ROUNDING_NANOS) / periodNanos));
    }
    lastSlotNanos = deadlineNanos;
    moveDeadline(1);
  }

  private void moveDeadline(double periods) {
    double exact = periods * periodNanos - roundedUpNanos;
    long whole = (long) (exact + (1 - ROUNDING_NANOS));
    roundedUpNanos = (double) whole - exact;
    deadlineNanos += whole;
  }
}
