package dev.loopsmith.match;

import java.util.Map;
import java.util.TreeMap;

/**
 * Puts the pieces of a stream back in order. What finds no room is not acknowledged, and so comes
 * again.
 */
final class Inbox {
  private static final int MOST_EARLY_PIECES = 128;

  final ByteLog stream = new ByteLog();
  private final TreeMap<Long, byte[]> early = new TreeMap<>();
  private final long mostUnreadBytes;

  Inbox(long mostUnreadBytes) {
    this.mostUnreadBytes = mostUnreadBytes;
  }

  void add(long offset, byte[] piece) {
    long end = offset + piece.length;
    if (end <= stream.end()
        || end - stream.start() > mostUnreadBytes
        || offset > stream.end() + Outbox.WINDOW_BYTES) {
      return;
    }
    early.merge(offset, piece, (one, other) -> one.length > other.length ? one : other);
    while (!early.isEmpty() && early.firstKey() <= stream.end()) {
      Map.Entry<Long, byte[]> next = early.pollFirstEntry();
      stream.add(
          next.getValue(), (int) Math.min(stream.end() - next.getKey(), next.getValue().length));
    }
    if (early.size() > MOST_EARLY_PIECES) {
      early.pollLastEntry();
    }
  }
}
