package dev.loopsmith.runtime.rewind.format;

import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/**
 * Frames blocks: a length, the bytes, and a check sum. Each sum takes in the one before, so a block
 * that is missing or out of place shows too.
 */
final class Blocks {
  static final int MOST_BYTES = 256 << 10;
  static final int VERSION = 3;
  static final int SIGNATURE_BYTES = Long.BYTES + Short.BYTES;

  /** The first byte and the line ends show a file that was sent as text. */
  private static final long MAGIC = 0x894C_4F4F_500D_0A1AL;

  private int lastSum;

  /** Where in the file the next block that is read begins. */
  private long offset = SIGNATURE_BYTES;

  static ByteBuffer signature() {
    return ByteBuffer.wrap(
        ByteBuffer.allocate(SIGNATURE_BYTES).putLong(MAGIC).putShort((short) VERSION).array());
  }

  /** Returns the version, or throws {@link Damage} with why this is no file that can be read. */
  static int readSignature(DataInputStream in) throws IOException {
    byte[] expected = signature().array();
    for (int i = 0; i < Long.BYTES; i++) {
      int found = in.read();
      Damage.unless(i > 0 || found >= 0, "it is empty");
      Damage.unless(
          found == (expected[i] & 0xFF),
          "it is not a Loopsmith recording, or was changed by being saved as text");
    }
    int version = in.readUnsignedShort();
    if (version < 1 || version > VERSION) {
      throw new Damage(
          "it has format version "
              + version
              + ", and this Loopsmith reads versions 1 to "
              + VERSION
              + ". Use a newer one");
    }
    return version;
  }

  ByteBuffer frame(byte[] block) {
    return ByteBuffer.wrap(
        ByteBuffer.allocate(block.length + 2 * Integer.BYTES)
            .putInt(block.length)
            .put(block)
            .putInt(nextSum(block))
            .array());
  }

  byte[] read(DataInputStream in) throws IOException {
    int length = in.readInt();
    Damage.unless(length > 0 && length <= MOST_BYTES, "a block's length is out of range");
    byte[] block = new byte[length];
    in.readFully(block);
    Damage.unless(in.readInt() == nextSum(block), "a block does not match its check sum");
    offset += length + 2L * Integer.BYTES;
    return block;
  }

  long offset() {
    return offset;
  }

  /** Returns another that reads on from here. */
  Blocks copy() {
    Blocks copy = new Blocks();
    copy.lastSum = lastSum;
    copy.offset = offset;
    return copy;
  }

  private int nextSum(byte[] block) {
    CRC32 sum = new CRC32();
    sum.update(ByteBuffer.allocate(Integer.BYTES).putInt(lastSum).array());
    sum.update(block);
    lastSum = (int) sum.getValue();
    return lastSum;
  }
}
