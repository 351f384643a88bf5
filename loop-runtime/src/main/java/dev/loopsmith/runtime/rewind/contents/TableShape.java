package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.state.Unsaved;
import java.util.Arrays;

/**
 * What a hash table's future depends on, besides its entries. It never changes. It is in no
 * checksum, since Java's versions size their tables differently.
 */
@Unsaved
final class TableShape {
  static final int[] NO_TREES = {};

  /** Stands for trees that this JVM does not show. */
  static final int[] HIDDEN_TREES = {-1};

  static final TableShape NONE = new TableShape(0, true, 0, NO_TREES);

  /** Its buckets, or those that it is set to start with; 0 if that is not known or not set. */
  final int capacity;

  /** A {@code HashMap} makes its buckets late, and until then {@code putAll} chooses how many. */
  final boolean hasBuckets;

  /** How many of its keys it cannot find, since they have changed while they were in it. */
  final int lostKeys;

  /** Its buckets that are trees, as {@link HashNodes} spells them. */
  final int[] trees;

  private TableShape(int capacity, boolean hasBuckets, int lostKeys, int[] trees) {
    this.capacity = capacity;
    this.hasBuckets = hasBuckets;
    this.lostKeys = lostKeys;
    this.trees = trees;
  }

  boolean isSameAs(TableShape other) {
    return is(other, other.lostKeys, other.trees);
  }

  private boolean is(TableShape plain, int lost, int[] itsTrees) {
    return capacity == plain.capacity
        && hasBuckets == plain.hasBuckets
        && lostKeys == lost
        && Arrays.equals(trees, itsTrees);
  }

  /** Gives an unchanged table the same object, so that it reads as unchanged. */
  static final class Pool {
    /** Sorted. A table with no buckets has the complement of its capacity. */
    private int[] capacities = {0};

    private TableShape[] plainShapes = {NONE};

    /** There is no end to the other shapes, so each lasts only as long as a state has it. */
    private final Memo<TableShape> latest = new Memo<>();

    /** Returns the shape of a table with no lost key and no tree. */
    TableShape of(int capacity, boolean hasBuckets) {
      int key = hasBuckets ? capacity : ~capacity;
      int index = Arrays.binarySearch(capacities, key);
      if (index < 0) {
        index = ~index;
        int count = capacities.length;
        capacities = Arrays.copyOf(capacities, count + 1);
        plainShapes = Arrays.copyOf(plainShapes, count + 1);
        System.arraycopy(capacities, index, capacities, index + 1, count - index);
        System.arraycopy(plainShapes, index, plainShapes, index + 1, count - index);
        capacities[index] = key;
        plainShapes[index] = new TableShape(capacity, hasBuckets, 0, NO_TREES);
      }
      return plainShapes[index];
    }

    TableShape of(Object table, TableShape plain, int lostKeys, int[] trees) {
      if (lostKeys == 0 && trees.length == 0) {
        return plain;
      }
      TableShape shape = latest.get(table);
      if (shape == null || !shape.is(plain, lostKeys, trees)) {
        shape = new TableShape(plain.capacity, plain.hasBuckets, lostKeys, trees);
        latest.put(table, shape);
      }
      return shape;
    }
  }
}
