package dev.loopsmith.runtime.core.played;

/**
 * A class of the loop's own that goes back with the game. It lists its state, for no reflection.
 */
public interface Saved {
  /** Assigns each field that can change what the slots give for it, always in the same order. */
  void transfer(Slots slots);

  /**
   * Returns what a path calls the reference in this place; nothing, if it means little to a user.
   */
  default String nameOfReference(int place) {
    return "";
  }

  /** Returns whether a recording also holds the changes that are made to it between ticks. */
  default boolean mayChangeOutsideTicks() {
    return false;
  }
}
