package dev.loopsmith.runtime.ticks;

import dev.loopsmith.runtime.platform.Rejections;
import java.util.PriorityQueue;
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
  public synchronized long add(long tick, Object input, boolean fromTick) {
    if (closed) {
      return NO_TICK;
    }
    if (waiting == null) {
      waiting = new PriorityQueue<>();
    } else if (waiting.size() >= LIMIT) {
      throw Rejections.full(
          "The loop's input queue is full, with "
              + LIMIT
              + " inputs waiting. Those for later ticks count too, and a paused loop takes none");
    }
    Entry entry = new Entry(Math.max(tick, nextTick), sent++, input, fromTick);
    waiting.add(entry);
    return entry.tick;
  }

  /** Sends later inputs to later ticks, and returns the next of this tick's, if it has any left. */
  public synchronized @Nullable Entry takeFor(long tick) {
    nextTick = tick + 1;
    return waiting == null || waiting.isEmpty() || waiting.element().tick > tick
        ? null
        : waiting.remove();
  }

  /** Sends later inputs to later ticks. */
  public synchronized void begin(long tick) {
    nextTick = tick + 1;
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

  /** An input and its place in the queue. */
  public static final class Entry implements Comparable<Entry> {
    private final long tick;
    private final long sequence;
    private final Object input;
    private final boolean fromTick;

    private Entry(long tick, long sequence, Object input, boolean fromTick) {
      this.tick = tick;
      this.sequence = sequence;
      this.input = input;
      this.fromTick = fromTick;
    }

    public Object input() {
      return input;
    }

    /** Returns whether a tick sent it, so that a replay will send it again. */
    public boolean isFromTick() {
      return fromTick;
    }

    @Override
    public int compareTo(Entry other) {
      return tick == other.tick
          ? Long.compare(sequence, other.sequence)
          : Long.compare(tick, other.tick);
    }
  }
}
