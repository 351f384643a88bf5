package dev.loopsmith;

import java.time.Duration;

/**
 * A loop's game time, and its timers. Get it from {@link Loop#time()}, or take it as a parameter of
 * any hook. Reading it allocates nothing and is safe from any thread. Only Loopsmith implements it.
 *
 * <p>A tick is one step at the main rate. It runs its inputs, then its timers, then its updates.
 *
 * <p>Timers count game time, so they pause and speed up with the game. Those due together run by
 * due time, then in the order set. One that is set during a tick runs in a later one. They are set
 * on the loop's thread or before it starts; another thread gets an {@link IllegalStateException}.
 */
public interface LoopTime {
  /** Returns the tick under way; between ticks, the next. */
  long tick();

  /** Returns the game time at the start of {@link #tick()}. */
  double seconds();

  /**
   * Returns, in an {@link OnInput} hook, the player whose input it is, as given to {@link
   * LoopRollback#submit}. In a match, that is the seat of its sender. It is 0 in a plain loop, for
   * an input that a tick sent, and in other hooks.
   */
  int player();

  /** Returns how many ticks are due and have not begun. */
  long ticksBehind();

  /** Returns the real time since the previous frame, also while paused: for menus and cameras. */
  double frameSeconds();

  /** Returns the alpha that {@link Render} hooks get. During the updates it is the last frame's. */
  double alpha();

  /**
   * Returns the alpha for what moves at one {@link Update#perSecond()}, under any policy.
   *
   * @throws IllegalArgumentException if the loop has no such rate
   */
  double alpha(double perSecond);

  /**
   * Returns the own time of an object that is in a {@link LoopPart} field, whether or not it has
   * started yet.
   *
   * @throws IllegalArgumentException if it is in none
   */
  LoopPartTime of(Object part);

  /** Runs a task at the first tick that starts at least this long after {@link #seconds()}. */
  LoopTimer after(Duration delay, Runnable task);

  /**
   * Runs a task once for each whole period from {@link #seconds()} on, with no drift. A period
   * shorter than a tick runs it several times in one.
   *
   * @param period a microsecond or more
   */
  LoopTimer every(Duration period, Runnable task);

  /** Runs a task this many ticks after {@link #tick()}: 3, set in tick 10, runs in tick 13. */
  LoopTimer afterTicks(long ticks, Runnable task);

  /** Runs a task each time that this many ticks, 1 or more, have passed. */
  LoopTimer everyTicks(long ticks, Runnable task);

  /**
   * Returns whether this tick is being run again, or passed over on the way to another. Its calls
   * of the loop's controls, such as {@link Loop#pause()}, are then ignored. Under rollback they
   * count in the one run that is final.
   */
  boolean isRerun();

  /**
   * Runs an effect, such as a sound, now: unless an earlier run of this tick had an equal key, or a
   * seek is passing over the tick. It should leave the game's state alone.
   */
  void once(Object key, Runnable effect);

  /**
   * Runs an effect once this run of the tick can no longer be corrected by rollback; never, if it
   * is, or is only a second run for verifying. Without rollback, that is as the tick ends. Outside
   * a tick it runs now. It should leave the game's state alone, and may find it some ticks further
   * on.
   */
  void whenFinal(Runnable effect);

  /**
   * Runs an effect, such as disposing of a scene's textures, once no history, snapshot or rollback
   * can return to before this tick; never, if this tick is undone for good. A snapshot counts until
   * the garbage collector has found it unused, and nothing counts once the loop stops. In a loop
   * that cannot go back, it runs as the tick ends, or outside a tick, by the next frame. It should
   * leave the game's state alone.
   *
   * @throws IllegalStateException on another thread than the loop's, unless the loop has ended
   */
  void whenForgotten(Runnable effect);
}
