package dev.loopsmith;

/**
 * A part's own time, which can stand still or run slowly while the rest of the game goes on. Take
 * it as a parameter of a part's hook, or get it from {@link LoopTime#of}. Only Loopsmith implements
 * it.
 *
 * <p>Its timers count this time, or the ticks in which the part ran. None runs once the part's
 * field has been assigned something else. {@link #tick()} stays the loop's.
 *
 * <p>It is changed on the loop's thread or before the loop starts; another thread gets an {@link
 * IllegalStateException}. Once the part has stopped, a change has no effect.
 */
public interface LoopPartTime extends LoopTime {
  /**
   * From this call on, the part and its parts get no inputs, timers or updates. The inputs are not
   * kept for them. Their other hooks run, with an alpha of 1 until they have stepped again.
   */
  void pause();

  /** Ends this part's own pause. It still stands while an owner of it is paused. */
  void resume();

  /** Returns whether this part itself is paused, whatever its owners are. */
  boolean isPaused();

  /**
   * Scales the delta of the part's updates, at every rate, and its {@link #seconds()}. It still
   * steps once a tick. The speeds of nested parts multiply.
   *
   * @param speed from 0 to 1,000,000
   */
  void setSpeed(double speed);

  /** Returns what {@link #setSpeed} last set on this part, whatever its owners' speeds are. */
  double speed();

  /** Returns the part's own time from its start to the start of {@link #tick()}. */
  @Override
  double seconds();
}
