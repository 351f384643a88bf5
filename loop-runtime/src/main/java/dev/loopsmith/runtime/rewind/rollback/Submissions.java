package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.platform.Rejections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The players' inputs for the ticks that are not final. Any thread may add or confirm, and one lock
 * settles which tick has begun, so none can slip between.
 */
final class Submissions {
  /** Stands for the first wrong tick when there is none. */
  static final long NONE = Long.MAX_VALUE;

  private static final int PLAYERS = Inputs.LAST_PLAYER + 1;
  private static final int MOST_TICKS_AHEAD = 10_000;
  private static final int MOST_OF_A_PLAYER = 10_000;

  private final int[] countsByPlayer = new int[PLAYERS];

  /** By tick, from the earliest on. Its length is a power of two. */
  private @Nullable TickInputs[] ring = new TickInputs[16];

  private long earliestTick;
  private long begunTick;

  /** Unlike the tick that has begun, it does not go back in a rollback. */
  private long furthestTick;

  private volatile long confirmedTick;
  private volatile long firstWrongTick = NONE;
  private long catchUpTick;
  private boolean closed;

  Submissions(long firstTick) {
    earliestTick = firstTick;
    begunTick = firstTick - 1;
    furthestTick = begunTick;
    confirmedTick = begunTick;
  }

  synchronized void add(int player, long tick, Object input) {
    if (closed) {
      return;
    }
    check(player, tick);
    while (tick - earliestTick >= ring.length) {
      grow();
    }
    TickInputs inputs = ring[placeOf(tick)];
    if (inputs == null) {
      inputs = new TickInputs();
      ring[placeOf(tick)] = inputs;
    }
    inputs.add(player, input);
    countsByPlayer[player]++;
    if (tick <= begunTick) {
      markWrong(tick);
    }
  }

  synchronized void withdraw(int player, long tick) {
    if (closed) {
      return;
    }
    checkPlayer(player);
    if (tick <= confirmedTick) {
      throw new IllegalArgumentException(
          describe(player, tick)
              + " cannot be withdrawn, since the ticks up to "
              + confirmedTick
              + " are confirmed. Withdraw it before you confirm its tick");
    }
    TickInputs inputs = inputsOf(tick);
    int count = inputs == null ? 0 : inputs.remove(player);
    countsByPlayer[player] -= count;
    if (count > 0 && tick <= begunTick) {
      markWrong(tick);
    }
  }

  private @Nullable TickInputs inputsOf(long tick) {
    return tick - earliestTick < ring.length ? ring[placeOf(tick)] : null;
  }

  private static void checkPlayer(int player) {
    if (player < 0 || player >= PLAYERS) {
      throw Checks.refusal("player", player, "from 0 to " + (PLAYERS - 1));
    }
  }

  private void check(int player, long tick) {
    checkPlayer(player);
    if (tick <= confirmedTick) {
      throw new IllegalArgumentException(
          describe(player, tick)
              + " comes too late, since the ticks up to "
              + confirmedTick
              + " are confirmed. Drop inputs that come twice, and confirm a tick only when all are in");
    } else if (tick - (furthestTick + 1) > MOST_TICKS_AHEAD) {
      throw new IllegalArgumentException(
          describe(player, tick)
              + " is too far ahead: the next tick is "
              + (furthestTick + 1)
              + ", and the limit is 10,000 beyond it. Drop it, or submit it later");
    } else if (countsByPlayer[player] == MOST_OF_A_PLAYER) {
      throw Rejections.full(
          describe(player, tick)
              + " is one too many: that player has 10,000 in ticks that are not final. Drop the player, or submit it later");
    }
  }

  private static String describe(int player, long tick) {
    return "The input of player " + player + " for tick " + tick;
  }

  private int placeOf(long tick) {
    return (int) tick & (ring.length - 1);
  }

  private void grow() {
    @Nullable TickInputs[] smaller = ring;
    ring = new TickInputs[2 * smaller.length];
    for (long tick = earliestTick; tick < earliestTick + smaller.length; tick++) {
      ring[placeOf(tick)] = smaller[(int) tick & (smaller.length - 1)];
    }
  }

  synchronized void confirm(long tick) {
    if (!closed && tick > confirmedTick) {
      confirmedTick = tick;
    }
  }

  synchronized void askCatchUp(long tick) {
    catchUpTick = Math.max(0, tick);
  }

  /** Returns the tick to catch up with that has been asked for since the last call, or 0. */
  synchronized long takeCatchUpTick() {
    long tick = catchUpTick;
    catchUpTick = 0;
    return tick;
  }

  long confirmedTick() {
    return confirmedTick;
  }

  /** Returns the first tick that must be run again, or {@link #NONE}. */
  long firstWrongTick() {
    return firstWrongTick;
  }

  synchronized void markWrong(long tick) {
    firstWrongTick = Math.min(firstWrongTick, tick);
  }

  /** Returns the first tick that must be run again, which from now on has not begun. */
  synchronized long takeFirstWrongTick() {
    long tick = firstWrongTick;
    firstWrongTick = NONE;
    begunTick = tick - 1;
    return tick;
  }

  /** Gives a tick's inputs so far. Any that come later make it wrong. */
  synchronized void begin(long tick, List<Object> taken) {
    begunTick = tick;
    furthestTick = Math.max(furthestTick, tick);
    TickInputs inputs = inputsOf(tick);
    if (inputs != null) {
      inputs.addTo(taken);
    }
  }

  /** Lets go of the inputs of the earliest tick, which is final. */
  synchronized void dropEarliest() {
    int place = placeOf(earliestTick++);
    TickInputs inputs = ring[place];
    if (inputs != null && !inputs.clear(countsByPlayer)) {
      ring[place] = null;
    }
  }

  synchronized void close() {
    closed = true;
  }
}
