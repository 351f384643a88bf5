package dev.loopsmith.runtime.rewind.format;

/** Takes a value piece by piece, to store it or to hash it. */
interface Sink {
  void number(long unsigned);

  void bits(long bits, int bytes);

  /** Takes an enum's constant or a sealed type's subtype. Only a file may rely on the number. */
  void choice(int number, String name);

  default void signed(long number) {
    number((number << 1) ^ (number >> 63));
  }

  default void floatBits(int bits) {
    bits(bits & 0xFFFFFFFFL, Float.BYTES);
  }

  /** As UTF-16 units, so that any string comes back the same. */
  default void text(String text) {
    number(text.length() + 1L);
    for (int i = 0; i < text.length(); i++) {
      number(text.charAt(i));
    }
  }
}
