package dev.loopsmith.match;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;

/** What a side shows of itself. The loop's thread writes it, and any thread reads it. */
@SuppressWarnings("NonAtomicVolatileUpdate")
final class Board {
  // A seat's entry in the pings, as a packet has it. From FIRST_PING on, each step is 2 ms.
  static final int AWAY = 0;
  private static final int UNKNOWN_PING = 1;
  private static final int FIRST_PING = 2;

  /** Whether this side has a seat, or wants one. */
  final boolean plays;

  volatile int player = -1;
  volatile long inputDelayNanos = MILLISECONDS.toNanos(33);
  volatile long silentNanos;

  /** Whether a tick has stopped this side's loop, which now waits for the match to end it. */
  volatile boolean isGameOver;

  volatile @Nullable String mismatch;

  private volatile MatchState state = MatchState.WAITING;
  private volatile int[] pings = {};
  private volatile @Nullable MatchEnd ending;
  private volatile long forged;
  private volatile long repeated;
  private volatile long malformed;

  Board(boolean plays) {
    this.plays = plays;
  }

  static void warn(String message) {
    log(Level.WARNING, message);
  }

  private static void log(Level level, String message) {
    Logger.getLogger("dev.loopsmith").logp(level, null, null, message);
  }

  static int entryOf(double pingMillis) {
    return Double.isNaN(pingMillis) ? UNKNOWN_PING : FIRST_PING + (int) Math.round(pingMillis / 2);
  }

  void setPings(int[] entries) {
    pings = entries;
  }

  int seats() {
    return pings.length;
  }

  private int entryOfSeat(int seat) {
    int[] entries = pings;
    return seat >= 0 && seat < entries.length ? entries[seat] : AWAY;
  }

  boolean isPresent(int seat) {
    return entryOfSeat(seat) != AWAY;
  }

  int pingMillis(int seat) {
    int entry = entryOfSeat(seat);
    return entry < FIRST_PING ? -1 : 2 * (entry - FIRST_PING);
  }

  void setState(MatchState newState) {
    state = newState;
  }

  MatchState state() {
    return ending == null ? state : MatchState.ENDED;
  }

  /** The first end stands. */
  void end(MatchEnd end) {
    if (ending == null) {
      ending = end;
      if (end.isFailure()) {
        warn(end.message());
      } else if (end.cause() == MatchEnd.Cause.HOST_LEFT) {
        log(Level.INFO, end.message());
      }
    }
  }

  @Nullable MatchEnd ending() {
    return ending;
  }

  void countForged() {
    forged++;
  }

  void countRepeated() {
    repeated++;
  }

  void countMalformed() {
    malformed++;
  }

  long dropped() {
    return forged + repeated + malformed;
  }

  Map<String, String> figures() {
    Map<String, String> figures = new LinkedHashMap<>();
    MatchEnd end = ending;
    figures.put(
        "State",
        end == null ? state.name().toLowerCase(Locale.ROOT).replace('_', ' ') : end.message());
    for (int seat = 0; end == null && seat < seats(); seat++) {
      String ping = pingMillis(seat) < 0 ? "ping unknown" : "ping " + pingMillis(seat) + " ms";
      figures.put(
          "Seat " + seat + (seat == player ? " (this side)" : ""), isPresent(seat) ? ping : "away");
    }
    figures.put(
        "Dropped packets",
        forged + " forged, " + repeated + " repeated, " + malformed + " malformed");
    return figures;
  }
}
