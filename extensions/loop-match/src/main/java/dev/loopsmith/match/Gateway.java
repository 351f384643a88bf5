package dev.loopsmith.match;

import java.net.SocketAddress;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The host's door: it answers greetings, and lets through only sound packets of known guests. */
final class Gateway {
  private static final int MOST_UNREAD_BYTES = 128 << 10;

  // Of those who have greeted and have no place.
  private static final int MOST_AT_THE_DOOR = 64;
  private static final int MOST_OF_ONE_ADDRESS = 4;

  /** So many of those who have gone are remembered, so that their greetings count as repeated. */
  private static final int MOST_REMEMBERED = 4096;

  private final MatchTransport transport;
  private final Secret secret;
  private final Board board;
  private final Signer ofHellos;
  private final Signer ofWelcomes;
  private final Map<Long, Guest> guests = new LinkedHashMap<>();
  private final Set<Long> gone = new LinkedHashSet<>();

  Gateway(MatchTransport transport, Secret secret, Board board) {
    this.transport = transport;
    this.secret = secret;
    this.board = board;
    ofHellos = secret.signer(true, 0, 0);
    ofWelcomes = secret.signer(false, 0, 0);
  }

  List<Guest> guests() {
    return new ArrayList<>(guests.values());
  }

  void forget(Guest guest) {
    guests.remove(guest.id);
    gone.add(guest.id);
    if (gone.size() > MOST_REMEMBERED) {
      gone.remove(gone.iterator().next());
    }
  }

  void receive(long elapsedNanos) {
    guests.values().forEach(guest -> guest.link.pass(elapsedNanos));
    Packet.readAll(transport, board, this::read);
  }

  private void read(Packet packet, SocketAddress from) {
    Guest guest = guests.get(packet.id);
    if (packet.kind == Packet.HELLO) {
      greet(packet, from, guest);
    } else if (guest != null) {
      hear(packet, from, guest);
    } else if (gone.contains(packet.id)) {
      board.countRepeated();
    } else {
      board.countForged();
    }
  }

  private void greet(Packet hello, SocketAddress from, @Nullable Guest known) {
    if (!hello.isSignedBy(ofHellos)) {
      board.countForged();
    } else if (hello.numbers.length != 2 || hello.data.length > 0 || hello.id == 0) {
      board.countMalformed();
    } else if (gone.contains(hello.id) || (known != null && !known.greetings.add(hello.sequence))) {
      board.countRepeated();
    } else if (known == null || !known.isProven) {
      Guest guest = known == null ? newGuest(hello, from) : known;
      long[] numbers = {guest.challenge};
      transport.send(
          new Packet(guest.id, hello.sequence, Packet.WELCOME, numbers, new byte[0])
              .seal(ofWelcomes),
          from);
    }
  }

  private Guest newGuest(Packet hello, SocketAddress from) {
    // Those from one address make way first, so that its flood shuts out nobody else.
    makeRoom(guest -> guest.firstAddress.equals(from), MOST_OF_ONE_ADDRESS);
    makeRoom(guest -> true, MOST_AT_THE_DOOR);
    long challenge = Packet.asNumber(Secret.RANDOM.nextLong());
    Link link =
        new Link(
            transport,
            from,
            hello.id,
            secret.signer(false, hello.id, challenge),
            secret.signer(true, hello.id, challenge),
            MOST_UNREAD_BYTES);
    Guest guest = new Guest(hello, from, challenge, link);
    guest.greetings.add(hello.sequence);
    guests.put(guest.id, guest);
    return guest;
  }

  private void makeRoom(Predicate<Guest> among, int most) {
    List<Guest> atTheDoor = guests();
    atTheDoor.removeIf(guest -> guest.isAdmitted || !among.test(guest));
    if (atTheDoor.size() >= most) {
      forget(atTheDoor.get(0));
    }
  }

  private void hear(Packet packet, SocketAddress from, Guest guest) {
    long[] note = guest.link.check(packet, board, numbers -> isSound(packet, numbers, guest));
    if (note == null) {
      return;
    }
    guest.isProven = true;
    guest.awaitsAnswer = true;
    if (guest.link.take(packet)) {
      guest.link.moveTo(from);
    }
    if (packet.kind == Packet.BYE) {
      guest.lastOffset = note[1];
    } else if (packet.kind == Packet.PLAY && guest.checkedTick < 0) {
      guest.checkedTick = note[0] - 1;
      guest.checksum = note[1];
    }
  }

  private static boolean isSound(Packet packet, long[] note, Guest guest) {
    if (packet.kind == Packet.MISMATCH) {
      return guest.trade != null;
    }
    return (guest.wantsSeat || packet.data.length == 0)
        && (packet.kind == Packet.BYE ? Link.isFarewell(note) : note.length == 2);
  }
}
