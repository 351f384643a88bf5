package dev.loopsmith;

/**
 * A game's state at one moment, for {@link LoopHistory#restore}. It refers to the game's own
 * objects, so it is of no use in a file or in another loop. Only Loopsmith implements it.
 */
public interface LoopSnapshot {
  /** Returns the tick that runs next from here. */
  long tick();

  /** Counts what it holds, and lists what it left out. */
  @Override
  String toString();
}
