package dev.loopsmith.runtime.core.frame;

/** Hears of the moments at which a game's state may be saved or put back. For the loop's thread. */
public interface Past {
  /** The start hooks are over. */
  void started();

  /** Nothing of a frame has run yet. Returns whether it did anything. */
  boolean beginFrame();

  /** Rollback has put other runs of the last ticks in their place. */
  void corrected();

  /** A new instant is about to be taken. */
  void beforeInstant();

  /** A new instant is over, with its changes of scene. */
  void afterInstant(boolean wasTick);

  /** Changes of scene that came outside an instant are over. */
  void afterScenes();
}
