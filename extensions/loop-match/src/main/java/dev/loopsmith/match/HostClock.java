package dev.loopsmith.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

/** A guest's estimate of the match's clock, in ticks. */
final class HostClock {
  /** With no news it runs on for this long, and then stands. */
  private static final long MOST_GUESSED_NANOS = MILLISECONDS.toNanos(500);

  private static final double JUMP_SECONDS = 0.25;
  private static final double SMOOTHING = 0.1;

  private double ticks = Double.NaN;
  private long guessedNanos;

  double ticks() {
    return ticks;
  }

  void pass(long elapsedNanos, double rate) {
    long nanos = Math.min(elapsedNanos, MOST_GUESSED_NANOS - guessedNanos);
    guessedNanos += nanos;
    ticks += rate * (double) nanos / 1e9;
  }

  void hear(Notice notice, double pingMillis, double rate) {
    boolean isRunning = notice.phase == Notice.RUNNING;
    double sample =
        notice.clock + (isRunning && !Double.isNaN(pingMillis) ? rate * pingMillis / 2000 : 0);
    boolean isNear = Math.abs(sample - ticks) < JUMP_SECONDS * rate;
    ticks = isNear && isRunning ? ticks + SMOOTHING * (sample - ticks) : sample;
    guessedNanos = isRunning ? 0 : MOST_GUESSED_NANOS;
  }
}
