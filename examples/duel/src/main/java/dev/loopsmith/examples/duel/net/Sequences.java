package dev.loopsmith.examples.duel.net;

/** Remembers which of the last 64 sequence numbers have come. */
final class Sequences {
  private long highest = -1;
  private long seen;

  boolean isNew(long sequence) {
    long age = highest - sequence;
    return sequence > highest || (age < Long.SIZE && (seen >>> age & 1) == 0);
  }

  void add(long sequence) {
    if (sequence > highest) {
      seen = sequence - Long.SIZE < highest ? seen << (sequence - highest) : 0;
      highest = sequence;
    }
    seen |= 1L << (highest - sequence);
  }
}
