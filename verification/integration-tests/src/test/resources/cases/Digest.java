import java.time.Duration;

/** Stands for a sequence of numbers, bit for bit. Their text would differ between platforms. */
final class Digest {
  private int count;
  private int hash;

  Digest add(long value) {
    count++;
    hash = Integer.rotateLeft(hash, 5) * 31 + (int) (value >> 32);
    hash = Integer.rotateLeft(hash, 5) * 31 + (int) value;
    return this;
  }

  Digest add(double value) { return add(Double.doubleToLongBits(value)); }

  Digest add(Duration value) { return add(value.getSeconds()).add(value.getNano()); }

  @Override public String toString() { return count + "#" + Integer.toHexString(hash); }
}
