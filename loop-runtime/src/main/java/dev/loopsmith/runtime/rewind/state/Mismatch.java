package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.ArrayRanges;
import dev.loopsmith.runtime.rewind.contents.Primitive;

/** Finds where an array of primitives differs from its copy, bit for bit. */
final class Mismatch {
  private Mismatch() {}

  /** Returns the first index in a range at which a node's array has changed, or else its end. */
  static int in(Node node, Object copy, int from, int to) {
    Object array = node.object;
    if (ArrayRanges.canCompare() && !node.hasHeldNaN) {
      return ArrayRanges.mismatch(copy, array, from, to);
    }
    switch (node.layout.primitive()) {
      case BOOLEAN:
        return of((boolean[]) copy, (boolean[]) array, from, to);
      case BYTE:
        return of((byte[]) copy, (byte[]) array, from, to);
      case SHORT:
        return of((short[]) copy, (short[]) array, from, to);
      case CHAR:
        return of((char[]) copy, (char[]) array, from, to);
      case INT:
        return of((int[]) copy, (int[]) array, from, to);
      case LONG:
        return of((long[]) copy, (long[]) array, from, to);
      case FLOAT:
        return of((float[]) copy, (float[]) array, from, to);
      default:
        return of((double[]) copy, (double[]) array, from, to);
    }
  }

  private static int of(boolean[] one, boolean[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (one[index] != other[index]) {
        return index;
      }
    }
    return to;
  }

  private static int of(byte[] one, byte[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (one[index] != other[index]) {
        return index;
      }
    }
    return to;
  }

  private static int of(short[] one, short[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (one[index] != other[index]) {
        return index;
      }
    }
    return to;
  }

  private static int of(char[] one, char[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (one[index] != other[index]) {
        return index;
      }
    }
    return to;
  }

  private static int of(int[] one, int[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (one[index] != other[index]) {
        return index;
      }
    }
    return to;
  }

  private static int of(long[] one, long[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (one[index] != other[index]) {
        return index;
      }
    }
    return to;
  }

  private static int of(float[] one, float[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (Float.floatToRawIntBits(one[index]) != Float.floatToRawIntBits(other[index])) {
        return index;
      }
    }
    return to;
  }

  private static int of(double[] one, double[] other, int from, int to) {
    for (int index = from; index < to; index++) {
      if (!Primitive.hasSameBits(one[index], other[index])) {
        return index;
      }
    }
    return to;
  }
}
