package dev.loopsmith.match;

import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A datagram: whose it is, its sequence number, its kind, some numbers, some bytes and a MAC. */
final class Packet {
  static final int MOST_BYTES = 1200;

  /** What is sure to fit beside the most numbers that any kind has. */
  static final int MOST_DATA_BYTES = 1080;

  /** A guest's greeting. Its numbers are whether it wants a seat, and its game's signature. */
  static final int HELLO = 0;

  /** The answer, whose number is the challenge. */
  static final int WELCOME = 1;

  // These three begin with a link's numbers, and carry a piece of a stream.
  static final int PLAY = 2;
  static final int MISMATCH = 3;
  static final int BYE = 4;

  private static final int HEAD_BYTES = 13;
  private static final int MAC_BYTES = 12;
  private static final int MOST_NUMBERS = 16;
  private static final int MOST_READ_A_FRAME = 4096;

  interface Reader {
    void read(Packet packet, SocketAddress from);
  }

  final long id;
  final int sequence;
  final int kind;
  final long[] numbers;
  final byte[] data;
  private byte[] signed = {};

  Packet(long id, int sequence, int kind, long[] numbers, byte[] data) {
    this.id = id;
    this.sequence = sequence;
    this.kind = kind;
    this.numbers = numbers;
    this.data = data;
  }

  /** Hands over what is waiting, but not so much that a flood could hold the frame for good. */
  static void readAll(MatchTransport transport, Board board, Reader reader) {
    // One byte too long, so that a datagram that was cut to fit is still seen to be too long.
    byte[] buffer = new byte[MOST_BYTES + 1];
    for (int count = 0; count < MOST_READ_A_FRAME; count++) {
      ByteBuffer into = ByteBuffer.wrap(buffer);
      SocketAddress from = transport.receive(into);
      if (from == null) {
        return;
      }
      Packet packet = parse(Arrays.copyOf(buffer, into.position()));
      if (packet == null) {
        board.countMalformed();
      } else {
        reader.read(packet, from);
      }
    }
  }

  /** Returns null if it is malformed. Nothing in it counts until {@link #isSignedBy} has passed. */
  static @Nullable Packet parse(byte[] datagram) {
    if (datagram.length < HEAD_BYTES + MAC_BYTES || datagram.length > MOST_BYTES) {
      return null;
    }
    ByteBuffer in = ByteBuffer.wrap(datagram, 0, datagram.length - MAC_BYTES);
    long id = in.getLong();
    int sequence = in.getInt();
    int head = Byte.toUnsignedInt(in.get());
    long[] numbers = new long[head >> 3];
    if (sequence < 0 || (head & 7) > BYE || numbers.length > MOST_NUMBERS) {
      return null;
    }
    for (int place = 0; place < numbers.length; place++) {
      int part = 0x80;
      for (int shift = 0; part >= 0x80; shift += 7) {
        // No number is negative, or near enough to the largest for a sum to wrap.
        if (!in.hasRemaining() || shift > 49) {
          return null;
        }
        part = Byte.toUnsignedInt(in.get());
        numbers[place] |= (long) (part & 0x7f) << shift;
      }
    }
    byte[] data = new byte[in.remaining()];
    in.get(data);
    Packet packet = new Packet(id, sequence, head & 7, numbers, data);
    packet.signed = datagram;
    return packet;
  }

  /** Returns as much of a hash or a random number as a packet's number holds. */
  static long asNumber(long bits) {
    return bits >>> 8;
  }

  boolean isSignedBy(Signer signer) {
    int length = signed.length - MAC_BYTES;
    return MessageDigest.isEqual(
        Arrays.copyOf(signer.sign(signed, length), MAC_BYTES),
        Arrays.copyOfRange(signed, length, signed.length));
  }

  byte[] seal(Signer signer) {
    ByteBuffer out =
        ByteBuffer.allocate(HEAD_BYTES + 10 * numbers.length + data.length + MAC_BYTES);
    out.putLong(id).putInt(sequence).put((byte) (numbers.length << 3 | kind));
    for (long number : numbers) {
      long rest = number;
      for (; rest >>> 7 != 0; rest >>>= 7) {
        out.put((byte) (rest | 0x80));
      }
      out.put((byte) rest);
    }
    out.put(data);
    out.put(signer.sign(out.array(), out.position()), 0, MAC_BYTES);
    return Arrays.copyOf(out.array(), out.position());
  }
}
