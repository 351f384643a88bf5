package dev.loopsmith.examples.duel.net;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the other player for one game, and lets through only that player's packets, each once.
 * Receiving never sends, so no packet gets an answer.
 *
 * <p>Each side greets with a new random number, its nonce, and echoes the last that it heard. Only
 * a packet that echoes this side's nonce is known to be no recording, so only that opens the link.
 */
public final class Link {
  /** So that a flood cannot hold up a frame. */
  private static final int MOST_AT_ONCE = 256;

  final Terms terms;
  private final Wire wire;
  private final Secret secret;
  private final long nonce;
  private final Drops drops = new Drops();

  private long sent;
  private long peerNonce;
  private Sequences received = new Sequences();
  private boolean open;
  private @Nullable String conflict;

  /** They count as repeated if another nonce takes over before theirs has proved to be live. */
  private long unprovenGreetings;

  /** Takes a nonce that was never used before, as from a {@code SecureRandom}. */
  public Link(Wire wire, Secret secret, Terms terms, long nonce) {
    this.wire = wire;
    this.secret = secret;
    this.terms = terms;
    this.nonce = nonce;
  }

  /** Call this once a frame until it returns true, and then make a {@link Session}. */
  public boolean connect() {
    receive(report -> true);
    send(null);
    return open;
  }

  /** Returns why the side that was last heard cannot be played, or null. */
  public @Nullable String conflict() {
    return conflict;
  }

  /** Returns the same on both sides, once they are connected. */
  public long seed() {
    return nonce ^ peerNonce;
  }

  public Drops drops() {
    return drops;
  }

  void send(@Nullable Report report) {
    wire.send(secret.seal(new Packet(nonce, peerNonce, sent++, terms, report).toBytes()));
  }

  /** Gives each new report to a reader, which returns false for one that cannot be true. */
  void receive(Predicate<Report> reader) {
    byte[] datagram;
    for (int i = 0; i < MOST_AT_ONCE && (datagram = wire.receive()) != null; i++) {
      Packet packet = unseal(datagram);
      if (packet == null) {
        continue;
      }
      if (!isFromPeer(packet) || !received.isNew(packet.sequence())) {
        drops.repeated++;
      } else if (packet.report() != null && !reader.test(packet.report())) {
        drops.malformed++;
      } else {
        received.add(packet.sequence());
        meet(packet);
      }
    }
  }

  private @Nullable Packet unseal(byte[] datagram) {
    if (datagram.length > Packet.MOST_BYTES) {
      drops.malformed++;
      return null;
    }
    byte[] body = secret.open(datagram);
    if (body == null) {
      drops.forged++;
      return null;
    }
    Packet packet = Packet.parse(body);
    if (packet == null) {
      drops.malformed++;
    }
    return packet;
  }

  /** Until the link is open, the peer is whoever greeted last. */
  private boolean isFromPeer(Packet packet) {
    if (packet.nonce() == nonce || (packet.report() != null && packet.echo() != nonce)) {
      return false;
    }
    if (!open && packet.nonce() != peerNonce) {
      drops.repeated += unprovenGreetings;
      unprovenGreetings = 0;
      peerNonce = packet.nonce();
      received = new Sequences();
    }
    return packet.nonce() == peerNonce;
  }

  private void meet(Packet packet) {
    if (open) {
      return;
    }
    if (packet.echo() == nonce) {
      unprovenGreetings = 0;
      conflict = terms.conflictWith(packet.terms());
      open = conflict == null;
    } else {
      unprovenGreetings++;
    }
  }
}
