package dev.loopsmith.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.net.SocketAddress;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One end of the line between a guest and its host: a stream each way, the ping and the silence.
 */
final class Link {
  // The numbers that a packet begins with. Those of its note follow.
  private static final int STAMP = 0;
  private static final int ECHO = 1;
  private static final int ACKNOWLEDGED = 2;
  private static final int OFFSET = 3;
  private static final int NOTE = 4;

  /** Milliseconds wrap here, to fit two bytes. An echo of this means that there is none. */
  private static final int STAMPS = 16_383;

  private static final long QUIET_GAP_NANOS = MILLISECONDS.toNanos(30);
  private static final long LEAST_GAP_NANOS = MILLISECONDS.toNanos(7);

  /** A longer frame is this side's own hitch, and not the other's silence. */
  private static final long MOST_SILENCE_A_FRAME_NANOS = MILLISECONDS.toNanos(250);

  private static final long QUIET_NANOS = MILLISECONDS.toNanos(15_000);
  private static final int MOST_PACKETS_A_FRAME = 8;
  private static final int FAREWELLS = 5;
  private static final double SMOOTHING = 0.1;

  private final MatchTransport transport;
  private final long id;
  private final Signer ours;
  private final Signer theirs;
  private final Sequences sequences = new Sequences();
  private SocketAddress peer;
  private int sequence;

  Inbox inbox;
  Outbox outbox = new Outbox(new ByteLog());

  /** The kind of packet that the streams are for. Any other only shows that the peer lives. */
  private int streamKind = Packet.PLAY;

  private long nowNanos;
  private long sentNanos = -QUIET_GAP_NANOS;
  private long silentNanos;
  private long peerStamp = STAMPS;
  private long stampHeardNanos;
  private double pingMillis = Double.NaN;

  Link(
      MatchTransport transport,
      SocketAddress peer,
      long id,
      Signer ours,
      Signer theirs,
      long mostUnreadBytes) {
    this.transport = transport;
    this.peer = peer;
    this.id = id;
    this.ours = ours;
    this.theirs = theirs;
    inbox = new Inbox(mostUnreadBytes);
  }

  void pass(long elapsedNanos) {
    nowNanos += elapsedNanos;
    silentNanos += Math.min(elapsedNanos, MOST_SILENCE_A_FRAME_NANOS);
    double patienceMillis = 100 + (Double.isNaN(pingMillis) ? 200 : 1.25 * pingMillis);
    outbox.pass(elapsedNanos, (long) (patienceMillis * 1e6));
  }

  void endStreams() {
    streamKind = Packet.HELLO;
    inbox = new Inbox(0);
    outbox = new Outbox(new ByteLog());
  }

  void trade(ByteLog text, long mostBytes) {
    streamKind = Packet.MISMATCH;
    inbox = new Inbox(mostBytes);
    outbox = new Outbox(text);
  }

  /**
   * Checks a packet, and returns its note; or counts it as dropped, and returns null.
   *
   * @param isSound says whether a note makes sense
   */
  long @Nullable [] check(Packet packet, Board board, Predicate<long[]> isSound) {
    if (packet.id != id || !packet.isSignedBy(theirs)) {
      board.countForged();
      return null;
    } else if (!sequences.add(packet.sequence)) {
      board.countRepeated();
      return null;
    }
    long[] numbers = packet.numbers;
    long[] note = numbers.length < NOTE ? null : Arrays.copyOfRange(numbers, NOTE, numbers.length);
    if (note == null
        || packet.kind < Packet.PLAY
        || (carriesStreams(packet.kind) && numbers[ACKNOWLEDGED] > outbox.stream.end())
        || !isSound.test(note)) {
      board.countMalformed();
      return null;
    }
    return note;
  }

  private boolean carriesStreams(int kind) {
    return streamKind == (kind == Packet.BYE ? Packet.PLAY : kind);
  }

  /**
   * Takes in a packet that has been checked, and returns whether none that is newer came before it.
   */
  boolean take(Packet packet) {
    silentNanos = 0;
    if (carriesStreams(packet.kind)) {
      outbox.acknowledge(packet.numbers[ACKNOWLEDGED]);
      inbox.add(packet.numbers[OFFSET], packet.data);
    }
    if (!sequences.isHighest(packet.sequence)) {
      return false;
    }
    peerStamp = packet.numbers[STAMP] % STAMPS;
    stampHeardNanos = nowNanos;
    if (packet.numbers[ECHO] < STAMPS) {
      long sample = Math.floorMod(millisOf(nowNanos) - packet.numbers[ECHO], (long) STAMPS);
      // Rounding, or a clock that runs fast, can put an echo just ahead.
      double millis = sample > STAMPS / 2 ? 0 : (double) sample;
      // What waited in a queue during a hitch says little of the line.
      pingMillis =
          Double.isNaN(pingMillis)
              ? millis
              : pingMillis + SMOOTHING * Math.min(millis - pingMillis, 100);
    }
    return true;
  }

  private static long millisOf(long nanos) {
    return nanos / 1_000_000;
  }

  /** A router may give a guest another address in mid-game. */
  void moveTo(SocketAddress address) {
    peer = address;
  }

  /**
   * Sends what is due: about 30 packets a second, and one at once for the bytes before an offset.
   */
  void send(int kind, long urgentOffset, long... note) {
    boolean isUrgent = outbox.hasUnsentBefore(urgentOffset) || outbox.hasFullPiece();
    if (nowNanos - sentNanos >= (isUrgent ? LEAST_GAP_NANOS : QUIET_GAP_NANOS)) {
      sendNow(kind, note);
    }
  }

  /** Says it several times, with what is not yet acknowledged, since no answer is waited for. */
  void sayFarewell(Farewell farewell) {
    for (int time = 0; time < FAREWELLS; time++) {
      outbox.rewind();
      long end = carriesStreams(Packet.BYE) ? outbox.stream.end() : 0;
      do {
        sendNow(Packet.BYE, new long[] {farewell.number(), end});
      } while (outbox.hasUnsentBefore(end));
    }
  }

  static boolean isFarewell(long[] note) {
    return note.length == 2 && note[0] < Farewell.values().length;
  }

  private void sendNow(int kind, long[] note) {
    sentNanos = nowNanos;
    int count = 0;
    do {
      long[] numbers = new long[NOTE + note.length];
      numbers[STAMP] = millisOf(nowNanos) % STAMPS;
      numbers[ECHO] =
          peerStamp == STAMPS
              ? STAMPS
              : (peerStamp + millisOf(nowNanos - stampHeardNanos)) % STAMPS;
      System.arraycopy(note, 0, numbers, NOTE, note.length);
      byte[] piece = {};
      boolean hasStreams = carriesStreams(kind);
      if (hasStreams) {
        numbers[ACKNOWLEDGED] = inbox.stream.end();
        numbers[OFFSET] = outbox.nextOffset();
        piece = outbox.takePiece();
      }
      transport.send(new Packet(id, sequence++, kind, numbers, piece).seal(ours), peer);
      count += hasStreams ? 1 : MOST_PACKETS_A_FRAME;
    } while (count < MOST_PACKETS_A_FRAME && outbox.hasUnsentBefore(Long.MAX_VALUE));
  }

  long ageNanos() {
    return nowNanos;
  }

  /** Returns whether the peer has been silent for so long that it is only answered. */
  boolean isQuiet() {
    return silentNanos > QUIET_NANOS;
  }

  long silentNanos() {
    return silentNanos;
  }

  /** Returns NaN until it is known. */
  double pingMillis() {
    return pingMillis;
  }
}
