package dev.loopsmith.runtime.rewind.state;

/** Measures and sets the capacity of one class of hash table. */
interface Buckets {
  TableShape shapeOf(Object table, int size, int lostKeys);

  default boolean canShrink() {
    return true;
  }

  /** Gives an empty table these buckets, if it can. */
  void resize(Object table, int capacity, boolean hasBuckets);
}
