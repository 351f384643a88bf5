package dev.loopsmith.runtime.rewind.contents;

import dev.loopsmith.runtime.rewind.types.Spelling;
import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A primitive type, and arrays of it as rows of slots. A {@code long} takes two. */
public enum Primitive {
  BOOLEAN(boolean.class, 1),
  BYTE(byte.class, 1),
  SHORT(short.class, 2),
  CHAR(char.class, 2),
  INT(int.class, 4),
  LONG(long.class, 8),
  FLOAT(float.class, 4),
  DOUBLE(double.class, 8);

  private final Class<?> type;
  private final int bytes;

  Primitive(Class<?> type, int bytes) {
    this.type = type;
    this.bytes = bytes;
  }

  public static @Nullable Primitive of(@Nullable Class<?> type) {
    for (Primitive primitive : values()) {
      if (primitive.type == type) {
        return primitive;
      }
    }
    return null;
  }

  public int width() {
    return this == LONG ? 2 : 1;
  }

  /** Spells a value, given its first slot and for a {@code long} its second. */
  public String text(double first, double second) {
    switch (this) {
      case BOOLEAN:
        return String.valueOf(first != 0);
      case CHAR:
        return Spelling.between('\'', String.valueOf((char) first), '\'');
      case LONG:
        return String.valueOf(SlotBuffer.join(first, second));
      case FLOAT:
        return String.valueOf((float) first);
      case DOUBLE:
        return String.valueOf(first);
      default:
        return String.valueOf((int) first);
    }
  }

  public static int lengthOf(Object array) {
    return Array.getLength(array);
  }

  public double bytesOf(Object array) {
    return (double) bytes * lengthOf(array);
  }

  /** Returns how many elements take so much memory. */
  public int lengthIn(int memory) {
    return memory / bytes;
  }

  public Object newArray(int length) {
    switch (this) {
      case BOOLEAN:
        return new boolean[length];
      case BYTE:
        return new byte[length];
      case SHORT:
        return new short[length];
      case CHAR:
        return new char[length];
      case INT:
        return new int[length];
      case LONG:
        return new long[length];
      case FLOAT:
        return new float[length];
      default:
        return new double[length];
    }
  }

  public Object copyOf(Object array) {
    switch (this) {
      case BOOLEAN:
        return ((boolean[]) array).clone();
      case BYTE:
        return ((byte[]) array).clone();
      case SHORT:
        return ((short[]) array).clone();
      case CHAR:
        return ((char[]) array).clone();
      case INT:
        return ((int[]) array).clone();
      case LONG:
        return ((long[]) array).clone();
      case FLOAT:
        return ((float[]) array).clone();
      default:
        return ((double[]) array).clone();
    }
  }

  /** This is far quicker than asking of each slot. It takes any NaN for any other. */
  public boolean areEqual(Object one, Object other) {
    switch (this) {
      case BOOLEAN:
        return Arrays.equals((boolean[]) one, (boolean[]) other);
      case BYTE:
        return Arrays.equals((byte[]) one, (byte[]) other);
      case SHORT:
        return Arrays.equals((short[]) one, (short[]) other);
      case CHAR:
        return Arrays.equals((char[]) one, (char[]) other);
      case INT:
        return Arrays.equals((int[]) one, (int[]) other);
      case LONG:
        return Arrays.equals((long[]) one, (long[]) other);
      case FLOAT:
        return Arrays.equals((float[]) one, (float[]) other);
      default:
        return Arrays.equals((double[]) one, (double[]) other);
    }
  }

  public double get(Object array, int slot) {
    switch (this) {
      case BOOLEAN:
        return ((boolean[]) array)[slot] ? 1 : 0;
      case BYTE:
        return ((byte[]) array)[slot];
      case SHORT:
        return ((short[]) array)[slot];
      case CHAR:
        return ((char[]) array)[slot];
      case INT:
        return ((int[]) array)[slot];
      case LONG:
        long whole = ((long[]) array)[slot / 2];
        return slot % 2 == 0 ? SlotBuffer.upperHalf(whole) : SlotBuffer.lowerHalf(whole);
      case FLOAT:
        return ((float[]) array)[slot];
      default:
        return ((double[]) array)[slot];
    }
  }

  /** Unlike a cast, this keeps a signalling NaN as it is. */
  public static double widen(float value) {
    if (!Float.isNaN(value)) {
      return value;
    }
    long bits = Float.floatToRawIntBits(value);
    return Double.longBitsToDouble(
        (bits & Long.MIN_VALUE) | 0x7FFL << 52 | (bits & 0x7F_FFFF) << 29);
  }

  /** Undoes {@link #widen}. */
  public static float narrow(double value) {
    if (!Double.isNaN(value)) {
      return (float) value;
    }
    long bits = Double.doubleToRawLongBits(value);
    return Float.intBitsToFloat(
        (bits < 0 ? 0xFF80_0000 : 0x7F80_0000) | ((int) (bits >> 29) & 0x7F_FFFF));
  }

  /** It asks only a NaN for its bits, which a browser is slow to give. */
  public static boolean hasSameBits(double one, double other) {
    return isSame(one, other)
        && (!Double.isNaN(one)
            || Double.doubleToRawLongBits(one) == Double.doubleToRawLongBits(other));
  }

  /** Tells 0 from -0, and takes any NaN for any other. */
  public static boolean isSame(double one, double other) {
    return one == other
        ? one != 0 || 1 / one == 1 / other
        : Double.isNaN(one) && Double.isNaN(other);
  }
}
