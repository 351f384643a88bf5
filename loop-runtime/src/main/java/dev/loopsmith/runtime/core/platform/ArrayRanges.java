package dev.loopsmith.runtime.core.platform;

import java.util.Arrays;

/** Compares parts of arrays many elements at a time, which Java 8, Android and a browser cannot. */
public final class ArrayRanges {
  private ArrayRanges() {}

  public static boolean canCompare() {
    return !Browser.isTarget() && Platform.HAS_MODULES;
  }

  /**
   * Returns the first index in a range at which two arrays of one primitive type differ, or else
   * its end. It takes any NaN for any other. Only if {@link #canCompare}.
   */
  public static int mismatch(Object one, Object other, int from, int to) {
    if (Browser.isTarget()) {
      throw Browser.lacking("Arrays.mismatch");
    }
    int offset = Newer.mismatch(one, other, from, to);
    return offset < 0 ? to : from + offset;
  }

  @NewerJava
  private static final class Newer {
    static int mismatch(Object one, Object other, int from, int to) {
      if (one instanceof byte[]) {
        return Arrays.mismatch((byte[]) one, from, to, (byte[]) other, from, to);
      } else if (one instanceof int[]) {
        return Arrays.mismatch((int[]) one, from, to, (int[]) other, from, to);
      } else if (one instanceof float[]) {
        return Arrays.mismatch((float[]) one, from, to, (float[]) other, from, to);
      } else if (one instanceof double[]) {
        return Arrays.mismatch((double[]) one, from, to, (double[]) other, from, to);
      } else if (one instanceof long[]) {
        return Arrays.mismatch((long[]) one, from, to, (long[]) other, from, to);
      } else if (one instanceof short[]) {
        return Arrays.mismatch((short[]) one, from, to, (short[]) other, from, to);
      } else if (one instanceof char[]) {
        return Arrays.mismatch((char[]) one, from, to, (char[]) other, from, to);
      }
      return Arrays.mismatch((boolean[]) one, from, to, (boolean[]) other, from, to);
    }
  }
}
