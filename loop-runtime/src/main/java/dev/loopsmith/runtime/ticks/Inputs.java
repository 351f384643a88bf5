package dev.loopsmith.runtime.ticks;

import java.util.PriorityQueue;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/**
 * Inputs on their way to a tick. One lock settles which tick has begun, so none can slip between.
 */
public final class Inputs {
  public static final int LIMIT = 10_000;

  /** What a send returns when the input will not be delivered. */
  public static final long NO_TICK = -1;

  /** Null until the first input, which most of a server's loops may never get. */
  private @Nullable PriorityQueue<Entry> waiting;

  private long nextTick;
  private long sent;
  private boolean closed;

  public Inputs(long firstTick) {
    nextTick = firstTick;
  }

  /** Queues an input for this tick or the next that has not begun, and returns which. */
  public synchronized long add(long tick, Object input) {
    if (closed) {
      return NO_TICK;
    }
    if (waiting == null) {
      waiting = new PriorityQueue<>();
    } else if (waiting.size() >= LIMIT) {
      throw new RejectedExecutionException(
          "The loop's input queue is full, with "
              + LIMIT
              + " inputs waiting. Those for later ticks count too, and a paused loop takes none");
    }
    Entry entry = new Entry(Math.max(tick, nextTick), sent++, input);
    waiting.add(entry);
    return entry.tick;
  }

  /** Sends later inputs to later ticks, and returns the next of this tick's, if it has any left. */
  public synchronized @Nullable Object takeFor(long tick) {
    nextTick = tick + 1;
    return waiting == null || waiting.isEmpty() || waiting.element().tick > tick
        ? null
        : waiting.remove().input;
  }

  public synchronized void close() {
    closed = true;
  }

  public synchronized boolean isClosed() {
    return closed;
  }

  public synchronized void clear() {
    waiting = null;
  }

  private static final class Entry implements Comparable<Entry> {
    final long tick;
    final long sequence;
    final Object input;

    Entry(long tick, long sequence, Object input) {
      this.tick = tick;
      this.sequence = sequence;
      this.input = input;
    }

    @Override
    public int compareTo(Entry other) {
      return tick == other.tick
          ? Long.compare(sequence, other.sequence)
          : Long.compare(tick, other.tick);
    }
  }
}
