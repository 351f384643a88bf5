package dev.loopsmith.inspector;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;

/** The latest rows of numbers. One thread writes and never waits; a slow reader misses rows. */
final class Ring {
  private static final int ROWS = 1024;

  private final int width;
  private final AtomicLongArray cells;
  private volatile long count;

  Ring(int width) {
    this.width = width;
    cells = new AtomicLongArray(ROWS * width);
  }

  /** Fills a cell of the next row, which no reader sees until it is {@linkplain #add added}. */
  void set(int column, long value) {
    cells.lazySet(cellOf(count, column), value);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate")
  void add() {
    count++;
  }

  void amendLast(int column, long value) {
    cells.lazySet(cellOf(count - 1, column), value);
  }

  /** Returns the rows whose first cell is at least this. That column must only ever rise. */
  List<long[]> since(long first) {
    List<long[]> rows = new ArrayList<>();
    for (long row = count - 1; row >= 0; row--) {
      long[] values = new long[width];
      for (int column = 0; column < width; column++) {
        values[column] = cells.get(cellOf(row, column));
      }
      boolean isOverwritten = row <= count - ROWS;
      if (isOverwritten || values[0] < first) {
        break;
      }
      rows.add(values);
    }
    Collections.reverse(rows);
    return rows;
  }

  private int cellOf(long row, int column) {
    return (int) (row % ROWS) * width + column;
  }
}
