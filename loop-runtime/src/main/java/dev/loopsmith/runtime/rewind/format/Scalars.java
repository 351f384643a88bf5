package dev.loopsmith.runtime.rewind.format;

import org.jspecify.annotations.Nullable;

/** Writes and reads the primitives and strings. */
final class Scalars {
  private Scalars() {}

  static void write(Shape.Kind kind, Object value, Sink out) {
    switch (kind) {
      case BOOLEAN:
        out.number((Boolean) value ? 1 : 0);
        break;
      case CHAR:
        out.number((Character) value);
        break;
      case FLOAT:
        out.floatBits(Float.floatToIntBits((Float) value));
        break;
      case DOUBLE:
        out.bits(Double.doubleToLongBits((Double) value), Double.BYTES);
        break;
      case STRING:
        out.text((String) value);
        break;
      default:
        out.signed(((Number) value).longValue());
    }
  }

  /** Writes a primitive that is given as its value or, if it is a float or a double, its bits. */
  static void writeBits(Shape.Kind kind, long bits, Sink out) {
    switch (kind) {
      case BOOLEAN:
      case CHAR:
        out.number(bits);
        break;
      case FLOAT:
        out.floatBits((int) bits);
        break;
      case DOUBLE:
        out.bits(bits, Double.BYTES);
        break;
      default:
        out.signed(bits);
    }
  }

  static @Nullable Object read(Shape.Kind kind, Cursor in) {
    switch (kind) {
      case BOOLEAN:
        return in.numberUpTo(1) == 1;
      case BYTE:
        return (byte) in.signed();
      case SHORT:
        return (short) in.signed();
      case CHAR:
        return (char) in.numberUpTo(Character.MAX_VALUE);
      case INT:
        return (int) in.signed();
      case FLOAT:
        return Float.intBitsToFloat((int) in.bits(Float.BYTES));
      case DOUBLE:
        return in.real();
      case STRING:
        return in.text();
      default:
        return in.signed();
    }
  }
}
