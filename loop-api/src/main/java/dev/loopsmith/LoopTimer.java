package dev.loopsmith;

import java.time.Duration;

/** A timer from {@link LoopTime}. It is safe from any thread. Only Loopsmith implements it. */
public interface LoopTimer {
  /**
   * Keeps the timer from running again, and lets go of its task. It works from inside any timer.
   *
   * @return whether it was pending
   * @throws IllegalStateException if called outside a tick while the loop runs under rollback
   */
  boolean cancel();

  /** Returns whether it is still to run. A repeat is, until it is cancelled. */
  boolean isPending();

  /** Returns the game time from {@link LoopTime#seconds()} until it is due; zero if it is not. */
  Duration remaining();
}
