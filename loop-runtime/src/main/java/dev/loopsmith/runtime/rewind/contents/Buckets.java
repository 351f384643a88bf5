package dev.loopsmith.runtime.rewind.contents;

/** Measures and sets the capacity of one class of hash table. */
interface Buckets {
  /** Returns its shape, less any lost keys and trees. */
  TableShape shapeOf(Object table, int size);

  /** Returns the trees of the table that has just been read into these slots, from that place. */
  default int[] treesOf(Object table, int capacity, SlotBuffer slots, int from) {
    return TableShape.NO_TREES;
  }

  default boolean canShrink() {
    return true;
  }

  /** Gives an empty table these buckets, if it can. */
  void resize(Object table, int capacity, boolean hasBuckets);

  /** The last resort for a table that has its entries back, but not their order or its shape. */
  default void rebuild(Object table, Row saved) {}
}
