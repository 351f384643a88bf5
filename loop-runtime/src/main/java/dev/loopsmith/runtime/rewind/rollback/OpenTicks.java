package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.rewind.journal.TickEffects;

/**
 * What is known of the latest run of each tick that is not final. The steps of other rates belong
 * to the tick that follows them. For the loop's thread.
 */
final class OpenTicks {
  /** One tick's notes. They are used again for a later one. */
  static final class Tick {
    final TickEffects effects = new TickEffects();
    private long number = -1;
    boolean isHashed;
    long checksum;

    void dropRun() {
      effects.dropRun();
      isHashed = false;
    }
  }

  private final Tick[] ring;

  OpenTicks(int window) {
    // Also the last final tick, which verifying runs again, one that is wrong, and the next.
    ring = new Tick[window + 3];
    for (int place = 0; place < ring.length; place++) {
      ring[place] = new Tick();
    }
  }

  Tick at(long number) {
    Tick tick = ring[(int) (number % ring.length)];
    if (tick.number != number) {
      tick.number = number;
      tick.dropRun();
      tick.effects.forgetKeys();
    }
    return tick;
  }
}
