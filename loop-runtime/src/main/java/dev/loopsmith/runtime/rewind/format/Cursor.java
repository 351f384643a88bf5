package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.internal.Rates;
import org.jspecify.annotations.Nullable;

/** Reads a block's bytes, and throws {@link Damage} instead of trusting any count in them. */
final class Cursor {
  private final byte[] bytes;
  private int position;

  Cursor(byte[] bytes) {
    this.bytes = bytes;
  }

  Cursor copy() {
    Cursor copy = new Cursor(bytes);
    copy.position = position;
    return copy;
  }

  int position() {
    return position;
  }

  void moveTo(int newPosition) {
    position = newPosition;
  }

  boolean hasMore() {
    return position < bytes.length;
  }

  long bits(int count) {
    Damage.unless(count <= bytes.length - position, "a value runs past its block");
    long bits = 0;
    for (int i = 0; i < count; i++) {
      bits = (bits << 8) | (bytes[position++] & 0xFF);
    }
    return bits;
  }

  long number() {
    long number = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      long part = bits(1);
      number |= (part & 0x7F) << shift;
      if (part < 0x80) {
        return number;
      }
    }
    throw new Damage("a number is too long");
  }

  long signed() {
    long number = number();
    return (number >>> 1) ^ -(number & 1);
  }

  int numberUpTo(int most) {
    long number = number();
    Damage.unless(number >= 0 && number <= most, "a number is out of range");
    return (int) number;
  }

  /** Reads a count of things that each take at least a byte. */
  int count() {
    return numberUpTo(bytes.length - position);
  }

  double real() {
    return Double.longBitsToDouble(bits(Double.BYTES));
  }

  double rate() {
    double perSecond = real();
    Damage.unless(Rates.isRate(perSecond), "a rate is out of range");
    return perSecond;
  }

  @Nullable String text() {
    int length = count() - 1;
    StringBuilder text = new StringBuilder();
    while (text.length() < length) {
      text.append((char) numberUpTo(Character.MAX_VALUE));
    }
    return length < 0 ? null : text.toString();
  }

  /** Reads the name of a type or a member. */
  String name() {
    String name = text();
    if (name == null
        || name.length() > Header.LONGEST_NAME
        || name.chars().anyMatch(Character::isISOControl)) {
      throw new Damage("a name is missing, too long or not printable");
    }
    return name;
  }
}
