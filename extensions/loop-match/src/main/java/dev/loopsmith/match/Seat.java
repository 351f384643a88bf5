package dev.loopsmith.match;

import org.jspecify.annotations.Nullable;

/** A seat as the host sees it, with the stream of whoever has it. */
final class Seat {
  /** A player may send this much at once, and after that {@link #BYTES_A_SECOND}. */
  static final int BURST_BYTES = 64 << 10;

  static final int BYTES_A_SECOND = 16 << 10;

  /** What each input counts for besides its own bytes, which also bounds their number. */
  static final int BYTES_AN_INPUT = 32;

  final int number;
  HeldKeys keys = new HeldKeys();

  /** Null while the seat is free. */
  @Nullable ByteLog stream;

  long readOffset;

  /** The log's end when it was taken. Its earlier entries are of other people. */
  long takenAtOffset;

  /** The first tick for which the stream may yet have inputs. */
  long openTick;

  /** That of the seat's latest entry in the log. No later one may come before it. */
  long lastTick;

  double allowedBytes = BURST_BYTES;

  /** Whether the log last said so. */
  boolean isPresent;

  boolean isSilent;
  boolean isMalformed;

  Seat(int number) {
    this.number = number;
  }
}
