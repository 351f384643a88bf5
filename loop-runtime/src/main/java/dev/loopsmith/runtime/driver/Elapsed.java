package dev.loopsmith.runtime.driver;

/** A stretch of real time, split by whether the game ran, and the game time that it earned. */
final class Elapsed {
  long pausedNanos;
  long unpausedNanos;
  double gameNanos;

  /** A negative time takes back what a frame that was prepared early had counted in advance. */
  void add(long realNanos, boolean frozen, double scale) {
    if (frozen) {
      pausedNanos += realNanos;
    } else {
      unpausedNanos += realNanos;
      gameNanos += (double) realNanos * scale;
    }
  }

  void add(Elapsed other) {
    pausedNanos += other.pausedNanos;
    unpausedNanos += other.unpausedNanos;
    gameNanos += other.gameNanos;
  }

  void clear() {
    pausedNanos = 0;
    unpausedNanos = 0;
    gameNanos = 0;
  }
}
