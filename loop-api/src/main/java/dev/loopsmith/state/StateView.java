package dev.loopsmith.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game's state at one moment, as a tree. It never changes, and any thread may go through it while
 * the game runs. Only Loopsmith implements it.
 */
public interface StateView {
  /** Returns the tick that runs next from here. */
  long tick();

  /**
   * Returns the top of the tree, whose path is empty. Its children are the game's fields, then any
   * saved statics, then {@code loop}, which has the timers, the parts and the generator.
   */
  StateEntry root();

  /** Returns the entry with exactly this path, or null. */
  @Nullable StateEntry find(String path);

  /**
   * Returns up to this many entries whose paths have this text in any case, shallowest first. What
   * is below such an entry is left out.
   */
  List<StateEntry> search(String text, int most);

  /** Returns what is refused, then what is left out: one entry for each field that holds such. */
  List<StateEntry> omissions();

  /** Returns this view, with each entry marked that differs from one that the same reader gave. */
  StateView comparedTo(StateView earlier);
}
