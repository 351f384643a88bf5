package dev.loopsmith.match;

/** Lets each sequence number through once. One that is 64 or more behind the highest is too old. */
final class Sequences {
  private long highest = -1;
  private long seen;

  boolean isHighest(int sequence) {
    return sequence == highest;
  }

  /** Returns whether it is new. */
  boolean add(int sequence) {
    if (sequence > highest) {
      seen = sequence - highest < Long.SIZE ? seen << (sequence - highest) : 0;
      highest = sequence;
    }
    long age = highest - sequence;
    if (age >= Long.SIZE || (seen >>> age & 1) != 0) {
      return false;
    }
    seen |= 1L << age;
    return true;
  }
}
