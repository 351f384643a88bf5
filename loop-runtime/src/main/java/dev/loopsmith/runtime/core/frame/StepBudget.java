package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.time.Timeline;

/** Decides, instant by instant, whether the frame under way goes on to a new one. */
final class StepBudget {
  /** Unlimited speed breaks off for input and drawing after this long. */
  private static final double UNLIMITED_FRAME_NANOS = 1e9 / 60;

  /** On a clock that stands still, it does so after this many ticks. */
  private static final int MOST_UNLIMITED_TICKS = 1000;

  /** Catching up breaks off after this long, or this many ticks. */
  private static final long CATCH_UP_NANOS = 50_000_000;

  private static final int MOST_CAUGHT_UP_TICKS = 2000;

  private final Timeline timeline;
  private final Grids grids;
  private final Controls controls;
  private final Lifecycle lifecycle;
  private final LoopClock clock;

  private long startNanos;
  private double budgetNanos;
  private boolean unlimited;
  private boolean stepped;
  private boolean stopCameFirst;
  private boolean cutShort;
  private boolean awaitsSeek;
  private int unearnedTicks;

  /** The ticks before this one are run at once, in this frame. */
  private long catchUpEnd;

  private long catchUpStartNanos;

  /** The last tick for which catching up was found to have time. */
  private long affordedTick;

  // Since the frame's last tick.
  private boolean jumped;
  private boolean steppedAfterJump;
  private boolean goesInCircles;

  // Of the instant that was last allowed.
  private boolean earned;
  private double measuredEndNanos;

  StepBudget(
      Timeline timeline, Grids grids, Controls controls, Lifecycle lifecycle, LoopClock clock) {
    this.timeline = timeline;
    this.grids = grids;
    this.controls = controls;
    this.lifecycle = lifecycle;
    this.clock = clock;
  }

  void beginFrame(long nowNanos, double periodNanos) {
    startNanos = nowNanos;
    budgetNanos = timeline.updateBudgetNanos(periodNanos);
    unlimited = controls.isUnlimited();
    stepped = false;
    cutShort = false;
    awaitsSeek = false;
    unearnedTicks = 0;
    catchUpEnd = 0;
    jumped = false;
    steppedAfterJump = false;
    goesInCircles = false;
  }

  /** Only ticks use up a frame's time, so other steps that keep going back would never end it. */
  void noteJump() {
    goesInCircles |= steppedAfterJump;
    jumped = true;
  }

  /** The next frame's seek would undo any more ticks, and their own seeks would overrule it. */
  void awaitSeek() {
    awaitsSeek = true;
  }

  void catchUp(long tick) {
    affordedTick = grids.nextTick();
    catchUpEnd = Math.min(tick, affordedTick + MOST_CAUGHT_UP_TICKS);
    catchUpStartNanos = clock.nanoTime();
  }

  void endCatchUp() {
    catchUpEnd = 0;
  }

  /** The clock is read once a tick, so the answer holds for the steps of other rates before it. */
  boolean catchesUp() {
    long tick = grids.nextTick();
    if (tick >= catchUpEnd) {
      return false;
    } else if (controls.isHeld()
        || lifecycle.isStopAsked()
        || (tick > affordedTick && clock.nanoTime() - catchUpStartNanos >= CATCH_UP_NANOS)) {
      endCatchUp();
      return false;
    }
    affordedTick = tick;
    return true;
  }

  void allowNoMore() {
    cutShort = true;
  }

  /**
   * Returns whether a new instant is to be taken now.
   *
   * @param givenEndNanos where the next measured tick ends, or {@link Supervisor#UNDECIDED}
   */
  boolean allowsInstant(double givenEndNanos) {
    boolean held = controls.isHeld();
    boolean catchesUp = catchesUp();
    earned = !held && !catchesUp && !(unlimited && controls.isUnlimited());
    if (cutShort || (stepped && lifecycle.isStopAsked() && !(stopCameFirst && earned))) {
      return false;
    } else if (goesInCircles) {
      leaveWhatIsDue(givenEndNanos);
      return false;
    }
    boolean allowed =
        catchesUp || (earned ? allowsEarned(givenEndNanos) : allowsUnearned(givenEndNanos, held));
    if (allowed && !stepped) {
      stepped = true;
      stopCameFirst = lifecycle.isStopAsked();
    }
    return allowed;
  }

  private boolean allowsEarned(double givenEndNanos) {
    if (!isDue(givenEndNanos)) {
      return false;
    } else if (awaitsSeek && grids.isTickNext(measuredEndNanos)) {
      // Made up later, they would carry the game past the tick that it sought.
      timeline.dropDueTicks();
      return false;
    }
    cutShort =
        hasSpent(budgetNanos)
            || (stepped && timeline.isOutOfTicks() && grids.isTickNext(measuredEndNanos));
    if (!cutShort) {
      return true;
    }
    timeline.leaveBacklog();
    // Where other rates have used up the frame, its one tick still comes, with the time so far.
    measuredEndNanos = grids.main().reachedNanos();
    return timeline.hasOneTickAFrame()
        && Double.isNaN(givenEndNanos)
        && grids.isBetweenTicks()
        && grids.isTickNext(measuredEndNanos);
  }

  private boolean isDue(double givenEndNanos) {
    measuredEndNanos = Double.isNaN(givenEndNanos) ? timeline.measuredEndNanos() : givenEndNanos;
    return timeline.isDue(grids.nextInstantNanos(measuredEndNanos));
  }

  /** Handles the steps that real time does not pay for: single steps and unlimited speed. */
  private boolean allowsUnearned(double givenEndNanos, boolean held) {
    measuredEndNanos =
        Double.isNaN(givenEndNanos)
            ? grids.main().reachedNanos() + grids.main().stepNanos()
            : givenEndNanos;
    boolean tick = grids.isTickNext(measuredEndNanos);
    if (tick && awaitsSeek) {
      return false;
    } else if (held) {
      return !hasSpent(budgetNanos) && controls.allowsAskedStep(tick);
    }
    boolean allowed =
        unearnedTicks < (timeline.hasOneTickAFrame() ? 1 : MOST_UNLIMITED_TICKS)
            && !hasSpent(grids.isBetweenTicks() ? budgetNanos : UNLIMITED_FRAME_NANOS);
    unearnedTicks += allowed && tick ? 1 : 0;
    return allowed;
  }

  /** A frame's first instant is never refused for want of time. */
  private boolean hasSpent(double nanos) {
    return stepped && (double) (clock.nanoTime() - startNanos) >= nanos;
  }

  /** Takes the instant that was allowed, and marks the rates that step at it. */
  void takeInstant(boolean[] steppedRates) {
    timeline.reach(grids.takeInstant(measuredEndNanos, steppedRates), grids, steppedRates, earned);
    jumped &= !steppedRates[Grids.MAIN_RATE];
    steppedAfterJump = jumped;
  }

  /** Counts what is due and will not run in this frame as lateness, so that it cannot pile up. */
  void leaveWhatIsDue(double givenEndNanos) {
    if (!controls.isHeld() && isDue(givenEndNanos)) {
      timeline.leaveBacklog();
    }
  }
}
