package dev.loopsmith.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.Comparator;
import java.util.List;

/** Decides who has which seat, who may watch, and who has gone. */
final class Roster {
  static final int MOST_SPECTATORS = 32;

  /**
   * After this much silence, a match does not start, and one who wants the seat is kept waiting.
   */
  private static final long DOUBTFUL_NANOS = MILLISECONDS.toNanos(500);

  /** The game is told that the player has gone. */
  private static final long AWAY_NANOS = SECONDS.toNanos(2);

  /** Someone else may have the seat. */
  private static final long FORFEIT_NANOS = SECONDS.toNanos(5);

  private static final long DROPPED_NANOS = SECONDS.toNanos(60);

  /** One who was dropped is told so if it comes back within this time. */
  private static final long FORGOTTEN_NANOS = SECONDS.toNanos(600);

  private final Gateway gateway;
  private final Relay relay;
  private final long signature;

  Roster(Gateway gateway, Relay relay, long signature) {
    this.gateway = gateway;
    this.relay = relay;
    this.signature = Packet.asNumber(signature);
  }

  void review(List<Guest> guests, boolean hasStarted) {
    for (Guest guest : guests) {
      long silentNanos = guest.link.silentNanos();
      if (silentNanos > FORGOTTEN_NANOS
          || (guest.lastOffset >= 0 && guest.trade == null && hasSaidAll(guest, hasStarted))) {
        dismiss(guest, Farewell.LEFT);
        gateway.forget(guest);
      } else if (guest.isProven && guest.dismissal == null && guest.trade == null) {
        review(guest, guests);
      }
    }
  }

  private void review(Guest guest, List<Guest> guests) {
    long silentNanos = guest.link.silentNanos();
    if (silentNanos > DROPPED_NANOS) {
      dismiss(guest, Farewell.DROPPED);
    } else if (guest.link.outbox.acknowledged() < relay.log.start()) {
      dismiss(guest, Farewell.TOO_LATE);
    } else if (!guest.isAdmitted) {
      consider(guest, guests);
    } else if (guest.seat != null && guest.seat.isMalformed) {
      dismiss(guest, Farewell.BAD_INPUT);
    } else if (guest.seat != null) {
      guest.seat.isSilent = silentNanos > AWAY_NANOS && guest.lastOffset < 0;
    }
  }

  /** The last inputs of one who leaves still count, though the very last packets may be lost. */
  private static boolean hasSaidAll(Guest guest, boolean hasStarted) {
    Seat seat = guest.seat;
    return seat == null
        || !hasStarted
        || seat.isMalformed
        || seat.readOffset >= guest.lastOffset
        || (guest.link.silentNanos() > DOUBTFUL_NANOS && seat.allowedBytes > 0);
  }

  private void consider(Guest guest, List<Guest> guests) {
    if (guest.signature != signature) {
      dismiss(guest, Farewell.OTHER_BUILD);
    } else if (guest.wantsSeat) {
      findSeat(guest, guests);
    } else if (guests.stream().filter(other -> other.isAdmitted && !other.wantsSeat).count()
        >= MOST_SPECTATORS) {
      dismiss(guest, Farewell.NO_ROOM_TO_WATCH);
    } else {
      admit(guest);
    }
  }

  /**
   * A player whose program has crashed comes back before the host can be sure that the seat is
   * free.
   */
  private void findSeat(Guest guest, List<Guest> guests) {
    Seat free =
        relay.seats.stream()
            .filter(seat -> seat.stream == null)
            .min(Comparator.comparing(seat -> seat.allowedBytes <= 0))
            .orElse(null);
    if (free != null && free.allowedBytes <= 0) {
      // Coming and going count as inputs, so whoever keeps doing that has to wait.
      return;
    } else if (free != null) {
      relay.give(free, guest.link.inbox.stream);
      guest.seat = free;
      admit(guest);
      return;
    }
    Guest quietest =
        guests.stream()
            .filter(other -> other.seat != null)
            .max(Comparator.comparingLong(other -> other.link.silentNanos()))
            .orElse(null);
    long silentNanos = quietest == null ? 0 : quietest.link.silentNanos();
    if (quietest != null && silentNanos > FORFEIT_NANOS) {
      dismiss(quietest, Farewell.DROPPED);
    } else if (silentNanos <= DOUBTFUL_NANOS && guest.link.ageNanos() > 2 * DOUBTFUL_NANOS) {
      dismiss(guest, Farewell.FULL);
    }
  }

  private void admit(Guest guest) {
    guest.isAdmitted = true;
    guest.link.outbox = new Outbox(relay.log);
  }

  private void dismiss(Guest guest, Farewell farewell) {
    unseat(guest);
    guest.dismissal = farewell;
    guest.isAdmitted = false;
    guest.link.endStreams();
  }

  void unseat(Guest guest) {
    if (guest.seat != null) {
      relay.free(guest.seat);
      guest.seat = null;
    }
  }

  boolean isFull(List<Guest> guests) {
    return relay.seats.stream().allMatch(seat -> seat.stream != null)
        && guests.stream()
            .noneMatch(guest -> guest.seat != null && guest.link.silentNanos() > DOUBTFUL_NANOS);
  }
}
