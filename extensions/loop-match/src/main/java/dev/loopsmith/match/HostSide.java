package dev.loopsmith.match;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The host's frame: it hears the guests, moves the match's clock, orders the inputs and passes them
 * on.
 */
final class HostSide implements Side {
  /** After a longer hitch of the host's, the rest of the time is not made up. */
  private static final double MOST_SECONDS_A_FRAME = 0.5;

  /** If the host's own loop cannot keep up, the clock waits for it this far beyond its window. */
  private static final double MOST_LEAD_SECONDS = 1;

  /** A guest can claim a mismatch at will, and a state's text is dear, so only so many are made. */
  private static final double MOST_TEXTS = 8;

  private static final double TEXTS_A_SECOND = 0.1;

  /** A guest that has been silent for longer is not waited for at the end. */
  private static final long NANOS_UNTIL_GONE = 2_000_000_000L;

  private static final long NANOS_FOR_LAST_TRADES = 5_000_000_000L;

  private final Loop loop;
  private final LoopRollback rollback;
  private final Board board;
  private final Gateway gateway;
  private final Relay relay;
  private final Roster roster;
  private final Playback playback;
  private final Pace pace;
  private final @Nullable OwnInputs own;
  private int phase = Notice.WAITING;
  private double clock;
  private long overNanos;
  private Farewell farewell = Farewell.LEFT;
  private double allowedTexts = MOST_TEXTS;

  HostSide(Loop loop, Board board, Gateway gateway, Relay relay) {
    this.loop = loop;
    this.board = board;
    this.gateway = gateway;
    this.relay = relay;
    rollback = loop.rollback();
    roster = new Roster(gateway, relay, rollback.codec().signature());
    playback = new Playback(loop);
    pace = new Pace(loop);
    clock = (double) playback.firstTick;
    ByteLog stream = new ByteLog();
    own = board.plays ? new OwnInputs(loop, 0, stream, 0, playback.firstTick) : null;
    if (own != null) {
      relay.give(relay.seats.get(0), stream);
    }
  }

  @Override
  public void exchange(long elapsedNanos) {
    relay.trim();
    gateway.receive(elapsedNanos);
    List<Guest> guests = gateway.guests();
    roster.review(guests, phase != Notice.WAITING);
    if (board.isGameOver) {
      phase = Notice.OVER;
      clock = (double) (rollback.finalTick() + 1);
      overNanos += elapsedNanos;
      pace.setSpeed(0);
    } else if (phase != Notice.WAITING) {
      play(elapsedNanos);
    } else if (roster.isFull(guests)) {
      relay.start();
      play(0);
    } else {
      pace.setSpeed(0);
    }
    allowedTexts =
        Math.min(MOST_TEXTS, allowedTexts + TEXTS_A_SECOND * (double) elapsedNanos / 1e9);
    int[] pings = pingsOf(guests);
    board.setPings(pings);
    for (Guest guest : gateway.guests()) {
      compare(guest);
      answer(guest, pings, elapsedNanos);
    }
    if (board.isGameOver && gateway.guests().stream().noneMatch(this::isAwaited)) {
      gateway.guests().forEach(this::warnIfUncompared);
      board.end(MatchEnd.GAME_OVER);
    }
  }

  private void warnIfUncompared(Guest guest) {
    if (guest.seat != null && guest.seat.isPresent && guest.comparedTick < rollback.finalTick()) {
      Board.warn(
          "The game's last tick was not compared with player "
              + guest.seat.number
              + ", who did not answer in time. That side may have seen another result");
    }
  }

  /** The last ticks decide who has won, so a difference in them must not pass unseen. */
  private boolean isAwaited(Guest guest) {
    if (!guest.isAdmitted || guest.link.silentNanos() > NANOS_UNTIL_GONE) {
      return false;
    }
    return guest.trade == null
        ? guest.comparedTick < rollback.finalTick() && overNanos < NANOS_TO_COMPARE
        : overNanos < NANOS_FOR_LAST_TRADES;
  }

  private void play(long elapsedNanos) {
    phase = loop.state() == LoopState.PAUSED ? Notice.PAUSED : Notice.RUNNING;
    double rate = rollback.ticksPerSecond();
    if (phase == Notice.RUNNING) {
      double most =
          (double) (loop.time().tick() + rollback.window() + 2) + MOST_LEAD_SECONDS * rate;
      double next = clock + rate * Math.min((double) elapsedNanos / 1e9, MOST_SECONDS_A_FRAME);
      clock = Math.max(clock, Math.min(next, most));
    }
    if (own != null) {
      own.send(clock, board.inputDelayNanos, playback.openTick());
    }
    relay.order(clock);
    playback.read(relay.log, own);
    pace.steer(
        own == null ? clock - pace.ticksToWatchBehind(0) : clock,
        playback.openTick(),
        elapsedNanos);
    board.setState(phase == Notice.PAUSED ? MatchState.PAUSED : MatchState.PLAYING);
  }

  private int[] pingsOf(List<Guest> guests) {
    int[] pings = new int[relay.seats.size()];
    pings[0] = own == null ? Board.AWAY : Board.entryOf(0);
    for (Guest guest : guests) {
      if (guest.seat != null && !guest.seat.isSilent) {
        pings[guest.seat.number] = Board.entryOf(guest.link.pingMillis());
      }
    }
    return pings;
  }

  private void compare(Guest guest) {
    long tick = guest.checkedTick;
    boolean isFinal = tick <= rollback.finalTick();
    if (tick < 0 || (!isFinal && tick < playback.openTick() && !board.isGameOver)) {
      return;
    }
    guest.checkedTick = -1;
    guest.comparedTick = isFinal ? Math.max(tick, guest.comparedTick) : guest.comparedTick;
    if (guest.isAdmitted
        && guest.trade == null
        && Checksums.differ(rollback, tick, guest.checksum)) {
      String other = guest.seat == null ? "a spectator" : "player " + guest.seat.number;
      roster.unseat(guest);
      guest.trade = new Trade(guest.link, loop, tick, other, allowedTexts >= 1);
      allowedTexts = Math.max(0, allowedTexts - 1);
    }
  }

  private void answer(Guest guest, int[] pings, long elapsedNanos) {
    if (guest.trade != null) {
      trade(guest, guest.trade, elapsedNanos);
    } else if (guest.dismissal != null) {
      if (guest.awaitsAnswer) {
        guest.link.send(Packet.BYE, 0, guest.dismissal.number(), 0);
      }
    } else if (guest.isProven && (guest.awaitsAnswer || !guest.link.isQuiet())) {
      long[] note =
          Notice.noteOf(guest.isAdmitted ? phase : Notice.WAITING, clock, guest.seat, pings);
      guest.link.send(Packet.PLAY, relay.urgentOffset(), note);
    }
    guest.awaitsAnswer = false;
  }

  private void trade(Guest guest, Trade trade, long elapsedNanos) {
    boolean isOver = trade.isOverdue() || guest.lastOffset >= 0;
    if (isOver || trade.hasTheirs()) {
      report(guest, trade);
    }
    if (isOver) {
      gateway.forget(guest);
    } else {
      trade.exchange(elapsedNanos);
    }
  }

  private void report(Guest guest, Trade trade) {
    if (!guest.isReported) {
      guest.isReported = true;
      String report = trade.report();
      board.mismatch = report;
      Board.warn(report);
    }
  }

  @Override
  public boolean linger(long elapsedNanos) {
    gateway.receive(elapsedNanos);
    List<Guest> unaware = gateway.guests();
    unaware.removeIf(
        guest ->
            !guest.isAdmitted
                || guest.trade != null
                || guest.lastOffset >= 0
                || guest.link.silentNanos() > NANOS_UNTIL_GONE);
    unaware.forEach(
        guest -> guest.link.send(Packet.BYE, Long.MAX_VALUE, farewell.number(), relay.log.end()));
    return !unaware.isEmpty();
  }

  @Override
  public void leave(Farewell reason) {
    farewell = reason;
    if (phase != Notice.WAITING && !board.isGameOver) {
      if (own != null) {
        own.flush();
      }
      relay.order(clock);
      relay.closeAll();
    }
    for (Guest guest : gateway.guests()) {
      if (guest.trade != null) {
        report(guest, guest.trade);
      }
      if (guest.isProven) {
        guest.link.sayFarewell(guest.dismissal == null ? reason : guest.dismissal);
      }
    }
  }
}
