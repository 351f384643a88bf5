package dev.loopsmith;

/**
 * Takes a game back in time. Get it from {@link Loop#history()}. Only Loopsmith implements it.
 *
 * <p>The state is the tick number, timers, parts and {@link Loop#random()}, and everything that can
 * be reached from the game object or a pending timer. It is written back into the same objects, and
 * no hook runs but {@link OnRestore}. Metrics, the pause and the speed do not go back.
 *
 * <p>The ticks in reach differ in a replay, so a tick must not let them, or the result of {@link
 * #seek}, into the state.
 */
public interface LoopHistory {
  /**
   * Returns the state now; called in a tick or a start hook, as that ends. It is for the loop's
   * thread.
   *
   * @throws IllegalStateException if the state holds something that cannot be saved, or the loop is
   *     recording and this is not one of its ticks. In a tick, the first goes to the error policy
   *     as the tick ends
   */
  LoopSnapshot snapshot();

  /**
   * Goes to a snapshot, any number of times; called in a tick, as that ends. Inputs from outside
   * that were waiting are not lost. It is for the loop's thread.
   *
   * @throws IllegalArgumentException if the snapshot is another loop's, or could not be taken
   * @throws IllegalStateException if the loop is recording or replaying, and this is not one of its
   *     ticks; or if it is under rollback
   */
  void restore(LoopSnapshot snapshot);

  /**
   * Before the next frame, goes to the start of a tick, or of the nearest that it can. Any thread
   * may call it. Called in a tick, it makes that tick the frame's last, and the time of any others
   * is dropped. In a live game it runs no tick, and later ticks stay until a tick is run. A replay
   * runs the ticks that it must to get there.
   *
   * @return the tick that it will go to, unless a tick that is under way drops it first
   * @throws IllegalStateException without the builder's {@code keepHistory}, or under rollback
   */
  long seek(long tick);

  /** Returns the first tick that {@link #seek} can go to; with no history, the present one. */
  long earliestTick();

  /** Returns the last tick that {@link #seek} can go to; with no history, the present one. */
  long latestTick();
}
