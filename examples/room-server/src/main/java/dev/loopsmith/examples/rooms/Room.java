package dev.loopsmith.examples.rooms;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;

/** One match. It keeps its own record of its ticks, as a check on the loop's account of itself. */
@LoopConfig(updatesPerSecond = Room.TICKS_PER_SECOND, metrics = false)
final class Room {
  static final int TICKS_PER_SECOND = 20;

  /** Ticks in the first two seconds are late while the other rooms open, and are not judged. */
  private static final int UNJUDGED_TICKS = 2 * TICKS_PER_SECOND;

  private long ticks;
  private long judgedFromNanos;
  private long lastTickAtNanos;
  private boolean closed;

  @Update
  void tick() {
    lastTickAtNanos = System.nanoTime();
    if (++ticks == UNJUDGED_TICKS) {
      judgedFromNanos = lastTickAtNanos;
    }
  }

  @OnStop
  void close() {
    closed = true;
  }

  boolean isClosed() {
    return closed;
  }

  long ticks() {
    return ticks;
  }

  /**
   * Returns how far the measured rate was from the right one, as a share; NaN if it is too soon.
   */
  double rateError() {
    double rate =
        (double) (ticks - UNJUDGED_TICKS) * 1e9 / (double) (lastTickAtNanos - judgedFromNanos);
    return ticks > UNJUDGED_TICKS ? Math.abs(rate / TICKS_PER_SECOND - 1) : Double.NaN;
  }
}
