package dev.loopsmith.examples.duel.net;

import dev.loopsmith.LoopClock;

/**
 * The clock that a side's loop follows: its own, run a little fast or slow until both sides are at
 * the same tick. It also measures the ping.
 *
 * <p>It steers by ticks that were really run, and says nothing of where the game should be. So
 * whatever time a stall or an outage made either loop drop, they meet again, and neither hurries
 * through the time that was lost.
 */
final class Pace implements LoopClock {
  /** Both sides steer, so at 60 frames a second a lead halves in about a second. */
  private static final double NANOS_A_FRAME_FOR_EACH_TICK = 100_000;

  /** This comes to under the 5% by which a loop will bend. */
  private static final double MOST_LEAD_TICKS = 7;

  private static final double SMOOTHING = 0.05;

  private final LoopClock clock;
  private final long startNanos;
  private long offsetNanos;

  private long peerSentMillis = -1;
  private long heardMillis;
  private int advantage;
  private double leadTicks;
  private boolean fresh;
  private double pingMillis = Double.NaN;

  Pace(LoopClock clock) {
    this.clock = clock;
    startNanos = clock.nanoTime();
  }

  @Override
  public long nanoTime() {
    return clock.nanoTime() + offsetNanos;
  }

  void hear(Report report, int tick) {
    if (report.sentMillis() <= peerSentMillis) {
      return;
    }
    peerSentMillis = report.sentMillis();
    heardMillis = millis();
    // Each side seems ahead by the delay. Half the difference is what one really leads by.
    advantage = tick - report.tick();
    if (report.echoMillis() >= 0) {
      leadTicks = ((double) advantage - report.advantage()) / 2;
      fresh = true;
      double sample = (double) Math.max(0, heardMillis - report.echoMillis());
      pingMillis =
          Double.isNaN(pingMillis) ? sample : pingMillis + (sample - pingMillis) * SMOOTHING;
    }
  }

  /** Is called once a frame. With no news it does nothing, so an outage winds nothing up. */
  void steer() {
    if (fresh) {
      double lead = Math.max(-MOST_LEAD_TICKS, Math.min(MOST_LEAD_TICKS, leadTicks));
      offsetNanos -= (long) (lead * NANOS_A_FRAME_FOR_EACH_TICK);
      fresh = false;
    }
  }

  long millis() {
    return (clock.nanoTime() - startNanos) / 1_000_000;
  }

  long echoMillis() {
    // A time that is too great to add to wraps, and is then no echo.
    return peerSentMillis < 0 ? -1 : Math.max(-1, peerSentMillis + (millis() - heardMillis));
  }

  int advantage() {
    return advantage;
  }

  double pingMillis() {
    return pingMillis;
  }
}
