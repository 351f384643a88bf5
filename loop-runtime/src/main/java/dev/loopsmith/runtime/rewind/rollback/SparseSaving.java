package dev.loopsmith.runtime.rewind.rollback;

import java.util.Arrays;

/**
 * Guesses which predicted ticks the next rollback will drop, whose states are not worth saving. It
 * goes by how far back the last frames went. A wrong guess changes no result, but has ticks run
 * again that were right, so it stops guessing while that outweighs the saves that it has spared.
 * For the loop's thread.
 */
final class SparseSaving {
  private static final int FRAMES = 16;

  /** How many of those frames may have gone back less far than is guessed, or not at all. */
  private static final int EXCEPTIONS = 2;

  /** What a restore, or a tick that is run again, is taken to cost in saves. */
  private static final int COST_OF_A_RUN = 2;

  /** In saves. A long good spell must not pay for a long bad one. */
  private static final int MOST_CREDIT = 256;

  private static final int LONGEST_REST = 4096;
  private static final long NO_ROLLBACK = Long.MIN_VALUE;

  /** For each frame with a new tick: how far before its start the rollbacks after it went. */
  private final long[] depths = new long[FRAMES];

  private int nextPlace;
  private long usualDepth = NO_ROLLBACK;
  private long frameTick;
  private long lastFrameTick;
  private long deepestTick = Submissions.NONE;

  /** The saves that were spared, less the cost of wrong guesses. */
  private long credit;

  // In frames with a new tick.
  private int restLeft;
  private int nextRest = FRAMES;

  SparseSaving(long firstTick) {
    Arrays.fill(depths, NO_ROLLBACK);
    lastFrameTick = firstTick;
  }

  void frameBegins(long nextTick) {
    frameTick = nextTick;
  }

  /**
   * Frames with no new tick count with the next that has one, so a fast display changes nothing.
   */
  void newTickBegins(long tick) {
    if (tick != frameTick) {
      return;
    }
    depths[nextPlace] = deepestTick == Submissions.NONE ? NO_ROLLBACK : lastFrameTick - deepestTick;
    nextPlace = (nextPlace + 1) % FRAMES;
    lastFrameTick = frameTick;
    deepestTick = Submissions.NONE;
    restLeft = Math.max(0, restLeft - 1);
    usualDepth = NO_ROLLBACK;
    for (long depth : depths) {
      if (depth > usualDepth && countBelow(depth) <= EXCEPTIONS) {
        usualDepth = depth;
      }
    }
  }

  private int countBelow(long depth) {
    int count = 0;
    for (long other : depths) {
      count += other < depth ? 1 : 0;
    }
    return count;
  }

  /**
   * Takes note of a rollback.
   *
   * @param wrongTick the first that had to be run again, or {@link Submissions#NONE}
   * @param unsavedTick the first whose state was not saved, or else the present one
   */
  void wentBack(long wrongTick, long unsavedTick, long presentTick) {
    deepestTick = Math.min(deepestTick, wrongTick);
    long neededTick = Math.max(unsavedTick, Math.min(wrongTick, presentTick));
    long needlessRuns = neededTick - unsavedTick + (wrongTick == Submissions.NONE ? 1 : 0);
    credit += presentTick - neededTick - COST_OF_A_RUN * needlessRuns;
    if (credit < 0 && needlessRuns > 0) {
      restLeft = nextRest;
      nextRest = Math.min(2 * nextRest, LONGEST_REST);
      credit = 0;
    } else if (credit >= MOST_CREDIT) {
      nextRest = FRAMES;
      credit = MOST_CREDIT;
    }
  }

  /** Returns whether to go without the state after a predicted tick. */
  boolean skips(long tick) {
    return restLeft == 0 && usualDepth != NO_ROLLBACK && tick >= frameTick - usualDepth;
  }
}
