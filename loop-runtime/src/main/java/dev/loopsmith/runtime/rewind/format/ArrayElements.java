package dev.loopsmith.runtime.rewind.format;

/** Goes through arrays by their own types, since reflection would box every element. */
final class ArrayElements {
  private ArrayElements() {}

  /** Writes an array of primitives, and returns its length. */
  static int write(Object array, Sink out) {
    int length;
    if (array instanceof int[]) {
      length = begin(((int[]) array).length, out);
      for (int element : (int[]) array) {
        out.signed(element);
      }
    } else if (array instanceof long[]) {
      length = begin(((long[]) array).length, out);
      for (long element : (long[]) array) {
        out.signed(element);
      }
    } else if (array instanceof float[]) {
      length = begin(((float[]) array).length, out);
      for (float element : (float[]) array) {
        out.floatBits(Float.floatToIntBits(element));
      }
    } else if (array instanceof double[]) {
      length = begin(((double[]) array).length, out);
      for (double element : (double[]) array) {
        out.bits(Double.doubleToLongBits(element), Double.BYTES);
      }
    } else if (array instanceof byte[]) {
      length = begin(((byte[]) array).length, out);
      for (byte element : (byte[]) array) {
        out.signed(element);
      }
    } else if (array instanceof short[]) {
      length = begin(((short[]) array).length, out);
      for (short element : (short[]) array) {
        out.signed(element);
      }
    } else if (array instanceof char[]) {
      length = begin(((char[]) array).length, out);
      for (char element : (char[]) array) {
        out.number(element);
      }
    } else {
      length = begin(((boolean[]) array).length, out);
      for (boolean element : (boolean[]) array) {
        out.number(element ? 1 : 0);
      }
    }
    return length;
  }

  private static int begin(int length, Sink out) {
    out.number(length + 1L);
    return length;
  }

  /** Fills an array of any type, and returns it. */
  static Object fill(Object array, Object[] elements) {
    for (int index = 0; index < elements.length; index++) {
      set(array, index, elements[index]);
    }
    return array;
  }

  private static void set(Object array, int index, Object element) {
    if (array instanceof Object[]) {
      ((Object[]) array)[index] = element;
    } else if (array instanceof int[]) {
      ((int[]) array)[index] = (Integer) element;
    } else if (array instanceof long[]) {
      ((long[]) array)[index] = (Long) element;
    } else if (array instanceof float[]) {
      ((float[]) array)[index] = (Float) element;
    } else if (array instanceof double[]) {
      ((double[]) array)[index] = (Double) element;
    } else if (array instanceof byte[]) {
      ((byte[]) array)[index] = (Byte) element;
    } else if (array instanceof short[]) {
      ((short[]) array)[index] = (Short) element;
    } else if (array instanceof char[]) {
      ((char[]) array)[index] = (Character) element;
    } else {
      ((boolean[]) array)[index] = (Boolean) element;
    }
  }
}
