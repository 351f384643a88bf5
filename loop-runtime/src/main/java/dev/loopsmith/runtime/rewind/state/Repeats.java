package dev.loopsmith.runtime.rewind.state;

import java.util.Arrays;

/** Finds which hashes occur more than once. It makes no garbage once it has grown. */
final class Repeats {
  // By slot. A count stops at 2.
  private long[] hashes = new long[16];
  private byte[] counts = new byte[16];

  private int size;

  void clear() {
    if (size > 0) {
      Arrays.fill(counts, (byte) 0);
      size = 0;
    }
  }

  /** Returns whether it has been added before. */
  boolean add(long hash) {
    int slot = slotOf(hash);
    if (counts[slot] > 0) {
      counts[slot] = 2;
      return true;
    }
    hashes[slot] = hash;
    counts[slot] = 1;
    if (++size > counts.length / 2) {
      grow();
    }
    return false;
  }

  boolean isRepeated(long hash) {
    return counts[slotOf(hash)] > 1;
  }

  private int slotOf(long hash) {
    int mask = counts.length - 1;
    int slot = (int) hash & mask;
    while (counts[slot] > 0 && hashes[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldHashes = hashes;
    byte[] oldCounts = counts;
    hashes = new long[2 * oldCounts.length];
    counts = new byte[2 * oldCounts.length];
    for (int old = 0; old < oldCounts.length; old++) {
      if (oldCounts[old] > 0) {
        int slot = slotOf(oldHashes[old]);
        hashes[slot] = oldHashes[old];
        counts[slot] = oldCounts[old];
      }
    }
  }
}
