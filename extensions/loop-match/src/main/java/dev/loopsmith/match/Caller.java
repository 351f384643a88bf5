package dev.loopsmith.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * A guest's door: it greets the host until it is welcomed, and then lets through the host's
 * packets.
 */
final class Caller {
  private static final long GREETING_GAP_NANOS = MILLISECONDS.toNanos(100);
  private static final long MOST_UNREAD_BYTES = 8 << 20;

  interface Listener {
    /** Takes a packet that has been checked, and that the link has yet to take. */
    void hear(Link link, Packet packet, long[] note);
  }

  final String hostName;
  private final MatchTransport transport;
  private final Secret secret;
  private final SocketAddress host;
  private final Board board;
  private final long[] greeting;
  private final Signer ofHellos;
  private final Signer ofWelcomes;
  private final Sequences welcomes = new Sequences();
  private final long id = Secret.RANDOM.nextLong() | 1;
  private int greetings;
  private long nanosToGreeting;
  private @Nullable Link link;

  Caller(MatchTransport transport, Invite invite, SocketAddress host, long signature, Board board) {
    this.transport = transport;
    this.host = host;
    this.board = board;
    hostName = invite.hostAndPort;
    secret = invite.secret;
    greeting = new long[] {board.plays ? 1 : 0, Packet.asNumber(signature)};
    ofHellos = secret.signer(true, 0, 0);
    ofWelcomes = secret.signer(false, 0, 0);
  }

  /** Returns null until the host has answered. */
  @Nullable Link link() {
    return link;
  }

  long silentNanos() {
    return link == null ? Math.max(0, greetings - 1) * GREETING_GAP_NANOS : link.silentNanos();
  }

  void receive(long elapsedNanos, Listener listener) {
    if (link != null) {
      link.pass(elapsedNanos);
    }
    Packet.readAll(transport, board, (packet, from) -> read(packet, listener));
    nanosToGreeting -= elapsedNanos;
    if (link == null && nanosToGreeting <= 0) {
      nanosToGreeting = Math.max(0, nanosToGreeting + GREETING_GAP_NANOS);
      transport.send(
          new Packet(id, greetings++, Packet.HELLO, greeting, new byte[0]).seal(ofHellos), host);
    }
  }

  private void read(Packet packet, Listener listener) {
    if (packet.kind == Packet.WELCOME) {
      takeWelcome(packet);
    } else if (link == null) {
      board.countForged();
    } else {
      long[] note = link.check(packet, board, numbers -> isSound(packet.kind, numbers));
      if (note != null) {
        listener.hear(link, packet, note);
      }
    }
  }

  private static boolean isSound(int kind, long[] note) {
    if (kind == Packet.PLAY) {
      return Notice.isSound(note);
    }
    return kind == Packet.BYE ? Link.isFarewell(note) : note.length == 1;
  }

  private void takeWelcome(Packet welcome) {
    if (welcome.id != id || !welcome.isSignedBy(ofWelcomes)) {
      board.countForged();
    } else if (welcome.numbers.length != 1) {
      board.countMalformed();
    } else if (!welcomes.add(welcome.sequence)) {
      board.countRepeated();
    } else if (link == null) {
      long challenge = welcome.numbers[0];
      link =
          new Link(
              transport,
              host,
              id,
              secret.signer(true, id, challenge),
              secret.signer(false, id, challenge),
              MOST_UNREAD_BYTES);
    }
  }
}
