package dev.loopsmith;

import java.util.List;

/**
 * Gives a loop the inputs of several players, each for the tick that it was meant for, however late
 * it comes. Get it from {@link Loop#rollback()}. Any thread may call it. Only Loopsmith implements
 * it.
 *
 * <p>A tick that is not confirmed is predicted: it runs with the inputs that have come so far. In a
 * replay, and once the loop has ended, {@link #submit} and {@link #confirm} do nothing.
 */
public interface LoopRollback {
  /**
   * Adds an input to a tick that is not confirmed. A tick's inputs run by player, then in the order
   * given. If the tick has begun, the next frame goes back to it, runs up to the present, and
   * renders once.
   *
   * @param player 0 to 255. It orders the inputs, and a hook gets it from {@link LoopTime#player()}
   * @throws IllegalArgumentException if the tick is confirmed or over 10,000 ticks ahead, or no
   *     hook takes this type
   * @throws java.util.concurrent.RejectedExecutionException if this player has 10,000 inputs in
   *     ticks that are not final
   * @throws IllegalStateException if the caller is a step, which may be run again
   */
  void submit(int player, long tick, Object input);

  /**
   * Takes back all of a player's inputs in a tick that is not confirmed, as when a server has moved
   * them to another. If there were any and the tick has begun, the next frame goes back to it.
   *
   * @throws IllegalArgumentException if the tick is confirmed
   * @throws IllegalStateException if the caller is a step
   */
  void withdraw(int player, long tick);

  /**
   * Says that every player's inputs up to and including this tick are in. The loop runs no further
   * beyond it than the builder's {@code rollback} allows. An earlier tick than before does nothing.
   */
  void confirm(long tick);

  /**
   * Has the next updates run the ticks before this one at once, at any speed and at no cost in game
   * time, as far as the window allows. A frame spends at most about 50 ms on that, so call it in
   * each frame until the loop is there. In a pause it does nothing.
   *
   * <p>Ticks over half a second before this one play no {@code once} effects. Those over 240 ticks
   * before it that are confirmed may be passed over with no {@link #checksum}, which is far
   * quicker.
   */
  void catchUp(long tick);

  /** Returns how many ticks the loop may run beyond the last that is confirmed. */
  int window();

  /** Returns the main rate now. */
  double ticksPerSecond();

  /**
   * Returns the bytes of what has been sent from outside ticks, for this tick or an earlier one, in
   * the order of sending. Later sends are for later ticks. It is for the loop's thread.
   *
   * @throws IllegalStateException without the builder's {@code protocol}
   */
  List<byte[]> takeSent(long tick);

  /**
   * Returns what turns the game's inputs into bytes.
   *
   * @throws IllegalStateException if the game has an input that cannot be recorded
   */
  InputCodec codec();

  /**
   * Returns the latest tick that is confirmed and has run with all its inputs; at first, the one
   * before the loop's first. Frames move it on.
   */
  long finalTick();

  /**
   * Returns a hash of the whole state after a final tick. One build of a game gives the same on any
   * JVM.
   *
   * @throws IllegalArgumentException if it is not one of the last 1,000 final ticks
   */
  long checksum(long tick);

  /**
   * Returns the state after one of the last 240 final ticks, to {@linkplain LoopSnapshot#writeTo
   * read} and not to restore. Its {@link LoopSnapshot#tick} is the one after. Fewer ticks are kept
   * where they would take too much of the memory that all loops share, but always the latest. After
   * a seek in a replay they begin afresh.
   *
   * <p>Any thread may call this, also once the loop has ended. It copies the whole state, and the
   * loop waits for that, so it is for a mismatch and not for each frame.
   *
   * <p>It waits while the loop saves or restores the state, which takes the locks of what is in it,
   * such as a synchronized list. So another thread must hold no such lock when it calls this, or
   * both wait for ever.
   *
   * @throws IllegalArgumentException if the tick is not kept. The message says which are
   * @throws IllegalStateException if the loop stopped because its state could not be saved or
   *     restored
   */
  LoopSnapshot snapshot(long tick);

  /** Returns how many times the loop has gone back to run ticks again. */
  long rollbacks();

  /** Returns how many ticks it has run again in all. */
  long rerunTicks();
}
