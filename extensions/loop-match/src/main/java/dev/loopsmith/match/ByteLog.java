package dev.loopsmith.match;

import java.util.ArrayList;
import java.util.List;

/** A stream's bytes by their offsets. It grows at its end, and its start can be dropped. */
final class ByteLog {
  private static final int CHUNK = 4096;

  private final List<byte[]> chunks = new ArrayList<>();

  /** Always at the start of a chunk. */
  private long start;

  private long end;

  long start() {
    return start;
  }

  long end() {
    return end;
  }

  int get(long offset) {
    return Byte.toUnsignedInt(chunks.get((int) ((offset - start) / CHUNK))[(int) (offset % CHUNK)]);
  }

  byte[] copy(long from, long to) {
    byte[] bytes = new byte[(int) (to - from)];
    for (int index = 0; index < bytes.length; index++) {
      bytes[index] = (byte) get(from + index);
    }
    return bytes;
  }

  void add(int value) {
    if (end % CHUNK == 0) {
      chunks.add(new byte[CHUNK]);
    }
    chunks.get(chunks.size() - 1)[(int) (end++ % CHUNK)] = (byte) value;
  }

  void add(byte[] bytes, int from) {
    for (int index = from; index < bytes.length; index++) {
      add(bytes[index]);
    }
  }

  void dropBefore(long offset) {
    int count = (int) ((offset - start) / CHUNK);
    if (count > 0) {
      chunks.subList(0, count).clear();
      start += (long) count * CHUNK;
    }
  }
}
