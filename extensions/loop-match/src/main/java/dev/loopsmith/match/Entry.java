package dev.loopsmith.match;

import dev.loopsmith.runtime.input.QuietChange;
import org.jspecify.annotations.Nullable;

/**
 * An entry of a stream of inputs. A guest's stream and the host's log have the same form. Each has
 * an open tick, before which nothing more can come.
 */
final class Entry {
  static final int MOST_PLAYERS = 8;
  static final int MOST_INPUT_BYTES = 32_768;

  // The kinds, as the first byte's top five bits. A first byte below 128 closes that many ticks.
  static final int CLOSE = 0;
  static final int INPUT = 0x80;

  /** A release that the host has made up for a player who has gone. */
  static final int RELEASE = 0x88;

  static final int CAME = 0x90;
  static final int WENT = 0x98;

  /** A player's release that the host had already made up. Only its sender takes note of it. */
  static final int MOOT = 0xa0;

  private static final int MOST_CLOSED = 127;
  private static final int HEAD_BYTES = 5;
  private static final byte[] NONE = {};

  final int kind;
  final int player;

  /** How many it closes, or how far it is beyond the open tick. */
  final int ticks;

  final byte[] input;

  private Entry(int kind, int player, int ticks, byte[] input) {
    this.kind = kind;
    this.player = player;
    this.ticks = ticks;
    this.input = input;
  }

  /** Returns whether a player may send it. The host could not release a key that came quietly. */
  static boolean isOfPlayers(Object input) {
    return !(input instanceof PlayerChange || input instanceof QuietChange);
  }

  int length() {
    return kind == CLOSE ? 1 : HEAD_BYTES + input.length;
  }

  /**
   * Returns the entry at this offset, or null if not all of it has come.
   *
   * @throws IllegalArgumentException if it is malformed
   */
  static @Nullable Entry at(ByteLog stream, long offset) {
    if (offset == stream.end()) {
      return null;
    }
    int first = stream.get(offset);
    if (first <= MOST_CLOSED) {
      return new Entry(CLOSE, 0, first, NONE);
    } else if (offset + HEAD_BYTES > stream.end()) {
      return null;
    }
    int length = stream.get(offset + 3) << 8 | stream.get(offset + 4);
    if (first >= MOOT + MOST_PLAYERS || length > MOST_INPUT_BYTES) {
      throw new IllegalArgumentException("A stream of inputs is malformed");
    }
    long end = offset + HEAD_BYTES + length;
    int ticks = stream.get(offset + 1) << 8 | stream.get(offset + 2);
    return end > stream.end()
        ? null
        : new Entry(first & ~7, first & 7, ticks, stream.copy(end - length, end));
  }

  static void close(ByteLog stream, long ticks) {
    for (long left = ticks; left > 0; left -= MOST_CLOSED) {
      stream.add((int) Math.min(left, MOST_CLOSED));
    }
  }

  static void add(ByteLog stream, int kind, int player, int ticks, byte[] input) {
    stream.add(kind | player);
    stream.add(ticks >> 8);
    stream.add(ticks);
    stream.add(input.length >> 8);
    stream.add(input.length);
    stream.add(input, 0);
  }
}
