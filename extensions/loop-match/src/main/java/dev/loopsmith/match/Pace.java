package dev.loopsmith.match;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;

/**
 * Keeps a loop at the match's clock: by its speed if it is near, and by catching up if it is not.
 */
final class Pace {
  private static final double JUMP_SECONDS = 0.15;
  private static final double SECONDS_TO_CORRECT = 0.5;
  private static final double TOP_SPEED = 1.25;

  // Between these leads, in ticks, the speed stays as it is, so that it is mostly exactly 1.
  private static final double BEGINS_AT = 1.5;
  private static final double ENDS_AT = 0.3;

  private static final double SMOOTHING = 0.2;

  private final Loop loop;
  private final LoopRollback rollback;
  private double lead;
  private boolean isCorrecting;

  Pace(Loop loop) {
    this.loop = loop;
    rollback = loop.rollback();
  }

  /** A side with no seat stays behind by this much, so that it seldom has to predict. */
  double ticksToWatchBehind(double pingMillis) {
    double lineSeconds = Double.isNaN(pingMillis) ? 0 : pingMillis / 2000;
    return (Relay.DEADLINE_SECONDS + lineSeconds + 0.05) * rollback.ticksPerSecond();
  }

  /** Aims for the loop to be at this tick after this frame. Returns whether it is near that. */
  boolean steer(double target, long openTick, long elapsedNanos) {
    double rate = rollback.ticksPerSecond();
    double frameTicks = loop.speed() * rate * (double) elapsedNanos / 1e9;
    long tick = loop.time().tick();
    double behind = target - ((double) tick + frameTicks);
    long edge = openTick + rollback.window();
    if (target > (double) (edge + 1)) {
      // Time that passed at the window's end would be made up later, on top of the catching up.
      lead = 0;
      runTo(edge);
    } else if (behind > 2 + JUMP_SECONDS * rate) {
      lead = 0;
      rollback.catchUp((long) (target - frameTicks));
      setSpeed(1);
    } else {
      lead += SMOOTHING * (-behind - lead);
      isCorrecting = Math.abs(lead) > (isCorrecting ? ENDS_AT : BEGINS_AT);
      setSpeed(
          isCorrecting
              ? Math.max(0, Math.min(TOP_SPEED, 1 - lead / rate / SECONDS_TO_CORRECT))
              : 1);
    }
    return behind < rate + 2;
  }

  /** Runs the ticks before this one, and no more. */
  void runTo(long tick) {
    setSpeed(0);
    if (tick > loop.time().tick()) {
      rollback.catchUp(tick);
    }
  }

  void setSpeed(double speed) {
    if (loop.speed() != speed) {
      loop.setSpeed(speed);
    }
  }
}
