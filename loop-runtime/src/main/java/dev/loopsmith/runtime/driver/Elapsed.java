package dev.loopsmith.runtime.driver;

/** The part of a stretch of real time in which the game ran, and the game time that it earned. */
final class Elapsed {
  long unpausedNanos;
  double gameNanos;

  void add(long realNanos, boolean frozen, double scale) {
    if (!frozen && realNanos > 0) {
      unpausedNanos += realNanos;
      gameNanos += (double) realNanos * scale;
    }
  }

  void add(Elapsed other) {
    unpausedNanos += other.unpausedNanos;
    gameNanos += other.gameNanos;
  }

  void clear() {
    unpausedNanos = 0;
    gameNanos = 0;
  }
}
