package dev.loopsmith.match;

import java.net.SocketAddress;
import org.jspecify.annotations.Nullable;

/** Someone who has greeted the host, as the host sees them. */
final class Guest {
  final long id;
  final long challenge;
  final SocketAddress firstAddress;
  final boolean wantsSeat;
  final long signature;
  final Link link;
  final Sequences greetings = new Sequences();

  /** Whether it has signed with the challenge, which a replayed greeting cannot. */
  boolean isProven;

  boolean isAdmitted;
  @Nullable Seat seat;

  /** Why the host has parted with it. That is the answer to each of its packets from then on. */
  @Nullable Farewell dismissal;

  boolean awaitsAnswer;

  /** The length of its stream, once it has said that it leaves; else -1. */
  long lastOffset = -1;

  /** Its checksum that is next to be compared, and the tick of that or -1. */
  long checksum;

  long checkedTick = -1;

  /** The latest tick for which it has sent a checksum that has been dealt with. */
  long comparedTick = -1;

  @Nullable Trade trade;
  boolean isReported;

  Guest(Packet hello, SocketAddress from, long challenge, Link link) {
    id = hello.id;
    wantsSeat = hello.numbers[0] == 1;
    signature = hello.numbers[1];
    firstAddress = from;
    this.challenge = challenge;
    this.link = link;
  }
}
