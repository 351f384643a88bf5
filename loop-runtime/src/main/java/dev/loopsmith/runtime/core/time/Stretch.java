package dev.loopsmith.runtime.core.time;

/**
 * A stretch of real time, split by whether the game ran in it, and the game time that it earned.
 */
public final class Stretch {
  private long pausedNanos;
  private long playedNanos;
  private double gameNanos;

  public void addPause(long nanos) {
    pausedNanos += nanos;
  }

  public void addPlay(long nanos, double speed) {
    playedNanos += nanos;
    gameNanos += (double) nanos * speed;
  }

  public void copyFrom(Stretch other) {
    pausedNanos = other.pausedNanos;
    playedNanos = other.playedNanos;
    gameNanos = other.gameNanos;
  }

  public void clear() {
    pausedNanos = 0;
    playedNanos = 0;
    gameNanos = 0;
  }

  public long realNanos() {
    return pausedNanos + playedNanos;
  }

  public long pausedNanos() {
    return pausedNanos;
  }

  public long playedNanos() {
    return playedNanos;
  }

  public double gameNanos() {
    return gameNanos;
  }

  /** Returns the mean speed while the game ran; 0 if it never did. */
  public double speed() {
    return playedNanos == 0 ? 0 : gameNanos / (double) playedNanos;
  }
}
