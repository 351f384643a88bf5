package dev.loopsmith.match;

/**
 * Decides which piece of a stream goes next. Each piece repeats the last bytes that are not yet
 * acknowledged, so that one lost packet costs no round trip.
 */
final class Outbox {
  static final int WINDOW_BYTES = 64 << 10;

  private static final int REPEATED_BYTES = 256;

  final ByteLog stream;
  private long acknowledged;
  private long sent;
  private long nanosWithNoProgress;

  Outbox(ByteLog stream) {
    this.stream = stream;
  }

  long acknowledged() {
    return acknowledged;
  }

  void acknowledge(long offset) {
    if (offset > acknowledged) {
      acknowledged = offset;
      sent = Math.max(sent, offset);
      nanosWithNoProgress = 0;
    }
  }

  /** Goes back to the first byte that is not acknowledged, if that has taken too long. */
  void pass(long elapsedNanos, long patienceNanos) {
    nanosWithNoProgress = sent == acknowledged ? 0 : nanosWithNoProgress + elapsedNanos;
    if (nanosWithNoProgress > patienceNanos) {
      rewind();
    }
  }

  void rewind() {
    sent = acknowledged;
    nanosWithNoProgress = 0;
  }

  boolean hasUnsentBefore(long offset) {
    return sent < Math.min(offset, limit());
  }

  boolean hasFullPiece() {
    return limit() - sent >= Packet.MOST_DATA_BYTES;
  }

  private long limit() {
    return Math.min(stream.end(), acknowledged + WINDOW_BYTES);
  }

  /** Returns the offset of the piece that {@link #takePiece} gives next. */
  long nextOffset() {
    return hasFullPiece() ? sent : Math.max(acknowledged, sent - REPEATED_BYTES);
  }

  byte[] takePiece() {
    long from = nextOffset();
    sent = Math.min(limit(), from + Packet.MOST_DATA_BYTES);
    return stream.copy(from, sent);
  }
}
