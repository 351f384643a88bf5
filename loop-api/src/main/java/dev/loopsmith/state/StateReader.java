package dev.loopsmith.state;

/**
 * Reads a game's state for a tool to show. It calls none of the game's code, changes nothing and
 * refuses nothing. Only Loopsmith implements it.
 *
 * <p>A reader keeps a copy of what it last read, which makes the next reading quick. Let go of it
 * and of its views to free that.
 */
public interface StateReader {
  /**
   * Returns the state now. Call it on the loop's thread and outside a step: from a listener or a
   * task.
   *
   * @throws IllegalStateException on another thread or in a step, or if the state is beyond the
   *     limit
   */
  StateView read();
}
