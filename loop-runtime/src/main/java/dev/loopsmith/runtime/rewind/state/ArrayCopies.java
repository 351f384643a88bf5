package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.contents.Mixing;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps the copy of an array of primitives, and its hash, at a cost that follows the changes. */
final class ArrayCopies {
  /** Changes that are nearer than this go into one entry, which takes about as much. */
  private static final int GAP_BYTES = 32;

  private static final int HASHED_BLOCK = 4096;

  private ArrayCopies() {}

  /** Gives a node a new copy of its array. */
  static void copy(Node node) {
    Object copy = node.layout.primitive().copyOf(node.object);
    node.elements = copy;
    noteNew(node, copy, 0, Primitive.lengthOf(copy));
  }

  /** Brings the copy up to date. With no log it is replaced, since images share it. */
  static void refresh(Node node, @Nullable Changes log) {
    Object copy = Objects.requireNonNull(node.elements);
    int length = Primitive.lengthOf(copy);
    int from = Mismatch.in(node, copy, 0, length);
    if (log == null) {
      if (from < length) {
        copy(node);
      }
      return;
    }
    while (from < length) {
      int to = endOfRun(node, copy, from + 1, length);
      log.addElements(node, copy, from, to);
      System.arraycopy(node.object, from, copy, from, to - from);
      noteNew(node, copy, from, to);
      from = Mismatch.in(node, copy, to, length);
    }
  }

  private static int endOfRun(Node node, Object copy, int from, int length) {
    int gap = node.layout.primitive().lengthIn(GAP_BYTES);
    int end = from;
    while (end < length) {
      int next = end + Math.min(gap, length - end);
      if (Mismatch.in(node, copy, end, next) == next) {
        break;
      }
      end = next;
    }
    return end;
  }

  private static void noteNew(Node node, Object copy, int from, int to) {
    node.hasHeldNaN = node.hasHeldNaN || hasNaN(copy, from, to);
    node.frozen = null;
    forgetHash(node, from, to);
  }

  private static boolean hasNaN(Object array, int from, int to) {
    if (array instanceof float[]) {
      float[] floats = (float[]) array;
      for (int index = from; index < to; index++) {
        if (Float.isNaN(floats[index])) {
          return true;
        }
      }
    } else if (array instanceof double[]) {
      double[] doubles = (double[]) array;
      for (int index = from; index < to; index++) {
        if (Double.isNaN(doubles[index])) {
          return true;
        }
      }
    }
    return false;
  }

  static void forgetHash(Node node, int from, int to) {
    node.elementsHash = 0;
    if (node.blockHashes != null) {
      Arrays.fill(node.blockHashes, from / HASHED_BLOCK, (to - 1) / HASHED_BLOCK + 1, 0);
    }
  }

  /** Gives a long array its hash, for which only the blocks that have changed are read. */
  static void hashIfLong(Node node) {
    Object copy = node.elements;
    if (copy == null || node.elementsHash != 0 || Primitive.lengthOf(copy) <= HASHED_BLOCK) {
      return;
    }
    Primitive primitive = node.layout.primitive();
    int length = Primitive.lengthOf(copy);
    long[] blocks = node.blockHashes;
    if (blocks == null) {
      blocks = new long[(length - 1) / HASHED_BLOCK + 1];
      node.blockHashes = blocks;
    }
    long hash = Mixing.mix(primitive.name().hashCode(), length);
    for (int block = 0; block < blocks.length; block++) {
      if (blocks[block] == 0) {
        int from = block * HASHED_BLOCK;
        blocks[block] = hashOf(primitive, copy, from, Math.min(length, from + HASHED_BLOCK));
      }
      hash = Mixing.mix(hash, blocks[block]);
    }
    node.elementsHash = hash;
  }

  private static long hashOf(Primitive primitive, Object array, int from, int to) {
    long hash = 0;
    int index = from;
    if (array instanceof byte[]) {
      byte[] bytes = (byte[]) array;
      for (; index + 3 < to; index += 4) {
        int lower = (bytes[index] & 0xFF) | (bytes[index + 1] & 0xFF) << 8;
        int upper = (bytes[index + 2] & 0xFF) | bytes[index + 3] << 8;
        hash = Mixing.mix(hash, lower | upper << 16);
      }
    }
    for (int slot = index * primitive.width(); slot < to * primitive.width(); slot++) {
      hash = Mixing.mix(hash, Double.doubleToLongBits(primitive.get(array, slot)));
    }
    return hash;
  }
}
