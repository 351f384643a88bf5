package dev.loopsmith.runtime.rewind.format;

import java.util.Arrays;

/** A growing array of bytes, up to the most that a block holds. */
final class Bytes implements Sink {
  private byte[] bytes = new byte[16];
  private int size;

  void put(int value) {
    makeRoom(1);
    bytes[size++] = (byte) value;
  }

  void put(Bytes other) {
    makeRoom(other.size);
    System.arraycopy(other.bytes, 0, bytes, size, other.size);
    size += other.size;
  }

  private void makeRoom(int more) {
    if (size + more > bytes.length) {
      Damage.unless(
          size + more <= Blocks.MOST_BYTES, "a header or one tick's inputs take over 256 KB");
      bytes = Arrays.copyOf(bytes, Math.min(Blocks.MOST_BYTES, 2 * (size + more)));
    }
  }

  @Override
  public void number(long unsigned) {
    long rest = unsigned;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      put((int) (rest | 0x80));
    }
    put((int) rest);
  }

  @Override
  public void bits(long bits, int count) {
    for (int i = count - 1; i >= 0; i--) {
      put((int) (bits >>> (8 * i)));
    }
  }

  @Override
  public void choice(int number, String name) {
    number(number);
  }

  void real(double number) {
    bits(Double.doubleToLongBits(number), Double.BYTES);
  }

  int size() {
    return size;
  }

  void clear() {
    size = 0;
  }

  byte[] toArray() {
    return Arrays.copyOf(bytes, size);
  }
}
