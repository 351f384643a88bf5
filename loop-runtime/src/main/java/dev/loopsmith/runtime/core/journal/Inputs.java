package dev.loopsmith.runtime.core.journal;

import dev.loopsmith.runtime.core.played.InputQueue;
import dev.loopsmith.runtime.core.played.PlayedState;
import org.jspecify.annotations.Nullable;

/**
 * Inputs on their way to a tick. Any thread may send one, and one lock settles which tick has
 * begun, so none can slip between.
 */
public final class Inputs {
  /** What a send returns when the input will not be delivered. */
  public static final long NO_TICK = -1;

  private final PlayedState played;
  private final InputQueue outside = new InputQueue();
  private long nextTick;
  private boolean closed;

  Inputs(PlayedState played) {
    this.played = played;
    nextTick = played.grids().nextTick();
  }

  /** Queues an input for this tick or the next that has not begun, and returns which. */
  synchronized long addFromOutside(long tick, Object input) {
    return add(outside, Math.max(tick, nextTick), input, played.ownInputs());
  }

  /** A step's send does not count those from outside, or a replay would find more room. */
  synchronized long addOwn(long tick, Object input) {
    return add(played.ownInputs(), Math.max(tick, played.grids().nextTick()), input, null);
  }

  private long add(InputQueue queue, long tick, Object input, @Nullable InputQueue rival) {
    if (closed) {
      return NO_TICK;
    }
    // A source bounds itself, and must not lose a release to what others have sent.
    if (!(input instanceof InputSource)) {
      queue.checkRoom(rival);
    }
    queue.add(tick, input, rival);
    return tick;
  }

  /** Sends later inputs to later ticks, and returns the next from outside for this one. */
  synchronized InputQueue.@Nullable Entry takeFor(long tick) {
    nextTick = tick + 1;
    return outside.takeFor(tick);
  }

  /** Takes note that another tick is next. What was waiting for the next still is. */
  synchronized void jumpTo(long tick) {
    outside.relabel(nextTick, tick);
    nextTick = tick;
  }

  synchronized void close() {
    closed = true;
  }

  synchronized boolean isClosed() {
    return closed;
  }

  synchronized void clear() {
    outside.clear();
    played.ownInputs().clear();
  }
}
