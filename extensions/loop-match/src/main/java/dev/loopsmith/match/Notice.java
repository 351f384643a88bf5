package dev.loopsmith.match;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What the host tells a guest in each packet of play. */
final class Notice {
  static final int WAITING = 0;
  static final int RUNNING = 1;
  static final int PAUSED = 2;

  /** The host's game is over, and the clock stands at the tick after its last. */
  static final int OVER = 3;

  private static final int PINGS = 4;
  private static final double PARTS_OF_A_TICK = 8;

  final int phase;
  final double clock;
  final int player;
  final long seatedAtOffset;
  final int[] pings;

  Notice(long[] note) {
    phase = (int) note[0];
    clock = (double) note[1] / PARTS_OF_A_TICK;
    player = (int) note[2] - 1;
    seatedAtOffset = note[3];
    pings =
        Arrays.stream(note)
            .skip(PINGS)
            .mapToInt(entry -> (int) Math.min(entry, Short.MAX_VALUE))
            .toArray();
  }

  static boolean isSound(long[] note) {
    int seats = note.length - PINGS;
    return seats >= 2 && seats <= Entry.MOST_PLAYERS && note[0] <= OVER && note[2] <= seats;
  }

  static long[] noteOf(int phase, double clock, @Nullable Seat seat, int[] pings) {
    long[] note = new long[PINGS + pings.length];
    note[0] = phase;
    note[1] = (long) (clock * PARTS_OF_A_TICK);
    note[2] = seat == null ? 0 : seat.number + 1;
    note[3] = seat == null ? 0 : seat.takenAtOffset;
    for (int place = 0; place < pings.length; place++) {
      note[PINGS + place] = pings[place];
    }
    return note;
  }
}
