package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.state.Unsaved;
import java.util.ArrayList;
import java.util.List;

/**
 * What a hash table's future depends on, besides its entries. It is in no checksum, since Java's
 * versions size their tables differently.
 */
@Unsaved
final class TableShape {
  static final TableShape NONE = new TableShape(0, true, 0);

  /** Its buckets, or those that it is set to start with; 0 if that is not known or not set. */
  final int capacity;

  /** A {@code HashMap} makes its buckets late, and until then {@code putAll} chooses how many. */
  final boolean hasBuckets;

  /** How many of its keys it cannot find, since they have changed while they were in it. */
  final int lostKeys;

  private TableShape(int capacity, boolean hasBuckets, int lostKeys) {
    this.capacity = capacity;
    this.hasBuckets = hasBuckets;
    this.lostKeys = lostKeys;
  }

  /** Gives one object for each shape, so that an unchanged table reads as unchanged. */
  static final class Pool {
    private final List<TableShape> known = new ArrayList<>();

    Pool() {
      known.add(NONE);
    }

    TableShape of(int capacity, boolean hasBuckets, int lostKeys) {
      for (int index = 0; index < known.size(); index++) {
        TableShape shape = known.get(index);
        if (shape.capacity == capacity
            && shape.hasBuckets == hasBuckets
            && shape.lostKeys == lostKeys) {
          return shape;
        }
      }
      TableShape shape = new TableShape(capacity, hasBuckets, lostKeys);
      known.add(shape);
      return shape;
    }
  }
}
