package dev.loopsmith.runtime.rewind.state;

/** How the fields of some objects of one {@link Batch} have changed since they were last read. */
final class Delta {
  static final int SLOT_BITS = 5;

  /** The most slots of numbers that an object may have. */
  static final int MOST_NUMBERS = (1 << SLOT_BITS) - 1;

  /** For each number that has changed, its object's place above its slot, and what it was. */
  final double[] pairs = new double[Changes.LONGEST_RUN];

  int length;

  /** Of the object that is being read. */
  int place;

  boolean hasNewReference;

  void add(int slot, double before) {
    pairs[length++] = place << SLOT_BITS | slot;
    pairs[length++] = before;
  }
}
