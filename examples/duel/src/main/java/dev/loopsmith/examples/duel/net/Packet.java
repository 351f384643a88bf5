package dev.loopsmith.examples.duel.net;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A datagram, less its MAC.
 *
 * @param nonce the sender's random number for this game
 * @param echo the receiver's, as the sender has heard it
 * @param report null in a greeting
 */
record Packet(long nonce, long echo, long sequence, Terms terms, @Nullable Report report) {
  static final int MOST_BYTES = 1200;

  byte[] toBytes() {
    ByteBuffer out = ByteBuffer.allocate(MOST_BYTES - Secret.MAC_BYTES);
    out.putLong(nonce).putLong(echo).putLong(sequence);
    out.put((byte) terms.player()).putLong(terms.build());
    out.put((byte) terms.inputDelay()).put((byte) terms.window());
    if (report != null) {
      report.write(out);
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  /** Returns null if the bytes are not exactly one packet. */
  static @Nullable Packet parse(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    try {
      Packet packet =
          new Packet(
              in.getLong(),
              in.getLong(),
              in.getLong(),
              new Terms(in.get(), in.getLong(), in.get(), in.get()),
              in.hasRemaining() ? Report.read(in) : null);
      return in.hasRemaining() || packet.sequence < 0 ? null : packet;
    } catch (BufferUnderflowException | IllegalArgumentException malformed) {
      return null;
    }
  }
}
