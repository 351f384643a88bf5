package dev.loopsmith.runtime.rewind.journal;

import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The effects that were given to {@code whenForgotten} on the way to a state, and have not run. The
 * pasts of all states form a tree, which branches wherever the game went back and played anew. Each
 * refers only to the one before it, so a branch that no state is on is garbage, with its effects.
 * For the loop's thread.
 */
public final class Past {
  private static final long NOT_KEPT = Long.MAX_VALUE;

  private final long depth;

  // Null once the effect has been released.
  private @Nullable Past before;
  private @Nullable Runnable effect;

  /** The moment of the first state with this past that a history kept. */
  private long keptMoment = NOT_KEPT;

  /** Makes the past of a game that has not begun. */
  Past() {
    depth = 0;
  }

  private Past(Past before, Runnable effect) {
    this.before = before;
    this.effect = effect;
    depth = before.depth + 1;
  }

  public Past followedBy(Runnable next) {
    return new Past(this, next);
  }

  /** Returns whether it has no effect left to run. */
  public boolean isEmpty() {
    return before == null;
  }

  /** Returns the part that both have in common. */
  public Past sharedWith(Past other) {
    Past deeper = depth >= other.depth ? this : other;
    Past shallower = depth >= other.depth ? other : this;
    while (deeper != shallower && deeper.before != null && !shallower.isEmpty()) {
      Past next = deeper.before;
      deeper = next.depth >= shallower.depth ? next : shallower;
      shallower = next.depth >= shallower.depth ? shallower : next;
    }
    return shallower;
  }

  /** Takes note that a history has kept a state with this past. */
  void keepAt(long moment) {
    for (Past past = this; past != null && past.keptMoment == NOT_KEPT; past = past.before) {
      past.keptMoment = moment;
    }
  }

  /** Returns the past of an earlier state that the history kept on the way here. */
  Past asOf(long moment) {
    Past past = this;
    while (past.keptMoment > moment && past.before != null) {
      past = past.before;
    }
    return past;
  }

  /** Hands over its effects, the oldest first, and so takes them out of every later past. */
  public void releaseTo(Consumer<Runnable> receiver) {
    if (isEmpty()) {
      return;
    }
    ArrayDeque<Runnable> released = new ArrayDeque<>();
    Past past = this;
    while (past.before != null && past.effect != null) {
      Past earlier = past.before;
      released.addFirst(past.effect);
      past.before = null;
      past.effect = null;
      past = earlier;
    }
    released.forEach(receiver);
  }
}
