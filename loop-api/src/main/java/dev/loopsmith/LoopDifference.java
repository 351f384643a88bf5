package dev.loopsmith;

/**
 * A field that would break a replay or a networked game, as found by the builder's {@code verify}.
 * Only Loopsmith implements it.
 */
public interface LoopDifference {
  /** Returns the tick that came out differently, or before which the field was changed. */
  long tick();

  /** Returns the way to the field from the game, as in {@code level.enemies[3].hitbox.x}. */
  String path();

  /** Returns, as text, what the field held after the tick's first run. */
  String expected();

  /** Returns, as text, what it held after the second run, or before the next tick. */
  String actual();

  /** Returns whether something changed the field between two ticks. */
  boolean isOutsideTick();

  /**
   * Returns the line that most likely caused it, as in {@code Boss.java:134}, or an empty text if
   * that is not known.
   */
  String location();

  /** Says all this, the likely cause and the fix. */
  @Override
  String toString();
}
