package dev.loopsmith;

/**
 * Turns a game's inputs into bytes and back, as a recording does. Get it from {@link
 * LoopRollback#codec()}. Any thread may call it. Only Loopsmith implements it.
 */
public interface InputCodec {
  /** Returns whether a hook of the game takes this input. */
  boolean takes(Object input);

  /**
   * Returns an input's bytes.
   *
   * @throws IllegalArgumentException if no hook takes it, or it cannot be recorded
   */
  byte[] encode(Object input);

  /**
   * Makes a new input of bytes, which may come from a stranger. The memory that it takes is bounded
   * by their length.
   *
   * @throws IllegalArgumentException if they are not exactly one input that a hook takes, or its
   *     constructor refuses them
   */
  Object decode(byte[] bytes);

  /**
   * Returns a hash of what peers must have in common to understand each other: the loop's name, its
   * rates and first tick, its inputs' types, the builder's marks and the way that states are
   * hashed.
   */
  long signature();
}
