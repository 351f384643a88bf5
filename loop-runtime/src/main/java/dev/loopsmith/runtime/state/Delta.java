package dev.loopsmith.runtime.state;

/** How the fields of one object have changed since they were last read. */
final class Delta {
  /** The most slots of numbers that it can tell of. */
  static final int MOST_NUMBERS = 31;

  /** A bit for each number that has changed. */
  int changedSlots;

  /** What those numbers were, by slot. */
  final double[] before = new double[MOST_NUMBERS];

  boolean hasNewReference;
}
