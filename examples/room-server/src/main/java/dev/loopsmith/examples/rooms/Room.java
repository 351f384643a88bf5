package dev.loopsmith.examples.rooms;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;

/** One match. It keeps its own record of its ticks, as a check on the loop's account of itself. */
@LoopConfig(updatesPerSecond = Room.TICKS_PER_SECOND, metrics = false)
final class Room {
  static final int TICKS_PER_SECOND = 20;

  /** Ticks in the first two seconds are late while the other rooms open, and are not judged. */
  private static final int UNJUDGED_TICKS = 2 * TICKS_PER_SECOND;

  /** A player's move, and the tick that it is meant for. */
  record Move(long tick) {}

  private long ticks;
  private int moves;
  private int lateMoves;
  private long judgedFromNanos;
  private long lastTickAtNanos;
  private boolean closed;

  @OnInput
  void apply(Move move, LoopTime time) {
    moves++;
    lateMoves += time.tick() > move.tick() ? 1 : 0;
  }

  @Update
  void tick(LoopTime time) {
    lastTickAtNanos = System.nanoTime();
    ticks = time.tick() + 1;
    if (ticks == UNJUDGED_TICKS) {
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

  int moves() {
    return moves;
  }

  int lateMoves() {
    return lateMoves;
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
