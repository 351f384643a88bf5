package dev.loopsmith.match;

import dev.loopsmith.InputCodec;
import dev.loopsmith.LoopRollback;
import java.util.ArrayList;
import java.util.List;

/** Puts all players' inputs into one log, and closes its ticks. It knows nothing of packets. */
final class Relay {
  static final long MOST_LOG_BYTES = 64 << 20;

  /** How long after its time a tick is closed, even if a player has not been heard. */
  static final double DEADLINE_SECONDS = 0.1;

  /** An input for a tick that is further ahead comes sooner than it asked. */
  private static final double MOST_AHEAD_SECONDS = 1.5;

  private static final int MOST_AHEAD_TICKS = 2000;
  private static final int MOST_ENTRIES_A_FRAME = 1024;

  final ByteLog log = new ByteLog();
  final List<Seat> seats = new ArrayList<>();
  private final LoopRollback rollback;
  private final InputCodec codec;
  private final long firstTick;
  private final long mostBytes;
  private long openTick;
  private long furthestTick;

  /** The end of the latest entry that should not wait for the next regular packet. */
  private long urgentOffset;

  Relay(LoopRollback rollback, int seatCount, long mostBytes) {
    this.rollback = rollback;
    this.mostBytes = mostBytes;
    codec = rollback.codec();
    firstTick = rollback.finalTick() + 1;
    openTick = firstTick;
    for (int number = 0; number < seatCount; number++) {
      seats.add(new Seat(number));
    }
  }

  long urgentOffset() {
    return urgentOffset;
  }

  void give(Seat seat, ByteLog stream) {
    seat.stream = stream;
    seat.keys = new HeldKeys();
    seat.readOffset = 0;
    seat.takenAtOffset = log.end();
    seat.openTick = firstTick;
    seat.isSilent = false;
    seat.isMalformed = false;
  }

  void free(Seat seat) {
    setPresent(seat, false);
    seat.stream = null;
  }

  void start() {
    seats.forEach(seat -> setPresent(seat, true));
  }

  /**
   * Passes on what has come, and closes the ticks that it can at this reading of the match's clock.
   */
  void order(double clock) {
    double rate = rollback.ticksPerSecond();
    furthestTick =
        Math.min((long) (clock + MOST_AHEAD_SECONDS * rate) + 2, openTick + MOST_AHEAD_TICKS);
    long heardTick = (long) clock + 2;
    for (Seat seat : seats) {
      if (seat.isSilent) {
        setPresent(seat, false);
      } else if (seat.stream != null && !seat.isMalformed) {
        read(seat, seat.stream);
      }
      heardTick = seat.isPresent ? Math.min(heardTick, seat.openTick) : heardTick;
    }
    long closed = Math.max(heardTick, (long) (clock - DEADLINE_SECONDS * rate)) - openTick;
    if (closed > 0) {
      Entry.close(log, closed);
      openTick += closed;
      // By ticks and not by time, so that a pause cannot pile up inputs in one tick.
      double earned = (double) closed * Seat.BYTES_A_SECOND / rate;
      seats.forEach(
          seat -> seat.allowedBytes = Math.min(Seat.BURST_BYTES, seat.allowedBytes + earned));
    }
  }

  /** Closes every tick that has an input, as the host leaves. */
  void closeAll() {
    long lastTick = seats.stream().mapToLong(seat -> seat.lastTick).max().orElse(0);
    Entry.close(log, lastTick + 1 - openTick);
    openTick = Math.max(openTick, lastTick + 1);
  }

  void trim() {
    log.dropBefore(log.end() - mostBytes);
  }

  private void read(Seat seat, ByteLog stream) {
    try {
      for (int count = 0; count < MOST_ENTRIES_A_FRAME && seat.allowedBytes > 0; count++) {
        Entry entry = Entry.at(stream, seat.readOffset);
        if (entry == null) {
          break;
        }
        take(seat, entry);
        seat.readOffset += entry.length();
      }
      stream.dropBefore(seat.readOffset);
    } catch (IllegalArgumentException malformed) {
      seat.isMalformed = true;
    }
  }

  /** The entry's own player counts for nothing: a stream speaks only for its seat. */
  private void take(Seat seat, Entry entry) {
    if (entry.kind == Entry.CLOSE) {
      setPresent(seat, true);
      seat.openTick += entry.ticks;
      return;
    }
    Object input = entry.kind == Entry.INPUT ? codec.decode(entry.input) : null;
    if (input == null || !Entry.isOfPlayers(input)) {
      throw new IllegalArgumentException("No player may send this");
    }
    setPresent(seat, true);
    long tick = Math.min(seat.openTick, furthestTick);
    add(seat, seat.keys.isMadeUp(input) ? Entry.MOOT : Entry.INPUT, tick, entry.input);
    Object release = seat.keys.follow(input);
    if (release != null) {
      add(seat, Entry.RELEASE, tick, codec.encode(release));
    }
  }

  private void setPresent(Seat seat, boolean isPresent) {
    if (seat.isPresent != isPresent) {
      seat.isPresent = isPresent;
      for (Object release : seat.keys.releaseAll()) {
        add(seat, Entry.RELEASE, openTick, codec.encode(release));
      }
      add(seat, isPresent ? Entry.CAME : Entry.WENT, openTick, new byte[0]);
    }
  }

  private void add(Seat seat, int kind, long wantedTick, byte[] input) {
    seat.lastTick = Math.max(wantedTick, Math.max(openTick, seat.lastTick));
    Entry.add(log, kind, seat.number, (int) (seat.lastTick - openTick), input);
    urgentOffset = log.end();
    seat.allowedBytes -= input.length + Seat.BYTES_AN_INPUT;
  }
}
