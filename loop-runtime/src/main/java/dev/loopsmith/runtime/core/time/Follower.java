package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.platform.Numbers;

/** Bends the pace of game time toward an outside clock. */
final class Follower {
  private static final double MOST_BEND = 0.05;

  /** Beyond this, bending would take too long. */
  private static final double FAR_NANOS = 250e6;

  /** A jump forward is for good, so one wild reading does not cause it. */
  private static final int FAR_READINGS_TO_JUMP = 3;

  /** With this ratio of the two, an error dies away quickly and hardly overshoots. */
  private static final double FILTER_NANOS = 250e6;

  private static final double CORRECTION_NANOS = 2 * FILTER_NANOS;

  private final Stretch bent = new Stretch();
  private double pace = 1;
  private double behindNanos;
  private int farReadings;
  private boolean waiting;
  private long waitedNanos;

  double pace() {
    return pace;
  }

  double offsetNanos() {
    return -behindNanos;
  }

  long waitedNanos() {
    return waitedNanos;
  }

  void suspend() {
    pace = 1;
    waiting = false;
    waitedNanos = 0;
  }

  /**
   * Returns what a frame earns in place of its own time.
   *
   * @param gapNanos how far the reference is ahead of the game time before this frame
   * @param allowanceNanos the longest that a frame may be and lose no time
   */
  Stretch bend(Stretch time, double gapNanos, double allowanceNanos) {
    double frameNanos = (double) time.playedNanos();
    double errorNanos = gapNanos - frameNanos * pace;
    farReadings = errorNanos > FAR_NANOS ? farReadings + 1 : 0;
    // The frame in which a wait begins may be a stall, which is not the reference's doing.
    waitedNanos = waiting && gapNanos < 0 ? waitedNanos + time.playedNanos() : 0;
    bent.clear();
    bent.addPause(time.pausedNanos());
    if (waiting
        || errorNanos < -FAR_NANOS
        || farReadings >= FAR_READINGS_TO_JUMP
        || frameNanos > allowanceNanos + 1) {
      jump(gapNanos, farReadings >= FAR_READINGS_TO_JUMP ? gapNanos : frameNanos + FAR_NANOS);
    } else {
      bent.addPlay(time.playedNanos(), pace);
      // Slow frames correct more gently, or they would overshoot.
      double slowness = Math.max(1, 2 * frameNanos / FILTER_NANOS);
      behindNanos +=
          (Smoother.within(errorNanos, FAR_NANOS) - behindNanos)
              * frameNanos
              / (FILTER_NANOS * slowness);
      pace = 1 + Smoother.within(behindNanos / (CORRECTION_NANOS * slowness), MOST_BEND);
    }
    return bent;
  }

  /** Goes to the reference, or waits for it. After a stall, only it knows how much is owed. */
  private void jump(double gapNanos, double mostNanos) {
    double nanos = Math.max(0, Math.min(gapNanos, mostNanos));
    bent.addPlay(Numbers.toLong(nanos), 1);
    waiting = gapNanos < 0;
    behindNanos = gapNanos - nanos;
    farReadings = 0;
    pace = 1;
  }
}
