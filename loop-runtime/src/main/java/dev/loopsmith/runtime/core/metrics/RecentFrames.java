package dev.loopsmith.runtime.core.metrics;

import java.util.Arrays;

/** A ring of the last frames' durations, with one writer and no lock. */
final class RecentFrames {
  static final int FRAME_TIME = 0;
  static final int UPDATE_TIME = 1;
  static final int RENDER_TIME = 2;
  static final int WAKE_ERROR = 3;

  static final int WINDOW = 1000;

  /** The frames that the writer may add while a reader copies the window. */
  static final int SPARE = 1048;

  private static final int CAPACITY = WINDOW + SPARE;
  static final int COLUMNS = 4;
  private static final long ABSENT = -1;

  private final long[] ring = new long[CAPACITY * COLUMNS];

  /** Stores a frame under its index, counted from 0. */
  void put(long index, Frame frame) {

    int at = (int) (index & (CAPACITY - 1)) * COLUMNS;
    ring[at + FRAME_TIME] = index == 0 || frame.throttled ? ABSENT : frame.frameNanos;
    ring[at + UPDATE_TIME] = frame.updateNanos;
    ring[at + RENDER_TIME] = frame.renderNanos;
    ring[at + WAKE_ERROR] = frame.wakeErrorNanos;
  }

  /** Copies the window as it stood after this many frames. The caller checks it is still whole. */
  long[] copy(long frames) {
    int count = (int) Math.min(frames, WINDOW);
    int first = (int) ((frames - count) & (CAPACITY - 1));
    int beforeWrap = Math.min(count, CAPACITY - first);
    long[] rows = new long[count * COLUMNS];
    System.arraycopy(ring, first * COLUMNS, rows, 0, beforeWrap * COLUMNS);
    System.arraycopy(ring, 0, rows, beforeWrap * COLUMNS, (count - beforeWrap) * COLUMNS);
    return rows;
  }

  /** Returns one column of a copy, in rising order. */
  static long[] sortedColumn(long[] rows, int column) {
    long[] values = new long[rows.length / COLUMNS];
    int count = 0;
    for (int at = column; at < rows.length; at += COLUMNS) {
      if (rows[at] >= 0) {
        values[count++] = rows[at];
      }
    }
    Arrays.sort(values, 0, count);
    return Arrays.copyOf(values, count);
  }
}
