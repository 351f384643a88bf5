package dev.loopsmith.runtime.core.played;

import dev.loopsmith.runtime.core.platform.Rejections;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Inputs by tick, and then in the order sent. For one thread at a time. */
public final class InputQueue implements Saved {
  public static final int LIMIT = 10_000;

  /** Null until the first input, which most of a server's loops may never get. */
  private @Nullable PriorityQueue<Entry> waiting;

  private volatile int size;
  private long sent;

  /** Unlike {@link #sent}, it does not go back. */
  private volatile long mostSent;

  /** Refuses an input, if this queue and the loop's other one leave no room for it. */
  public void checkRoom(@Nullable InputQueue rival) {
    if (size + (rival == null ? 0 : rival.size) >= LIMIT) {
      throw Rejections.full(
          "The loop's input queue is full, with "
              + LIMIT
              + " inputs waiting. Those for later ticks count too, and a paused loop takes none");
    }
  }

  /**
   * Queues an input.
   *
   * @param rival the other queue of the loop, whose inputs so far count as earlier
   */
  public void add(long tick, Object input, @Nullable InputQueue rival) {
    if (waiting == null) {
      waiting = new PriorityQueue<>();
    }
    waiting.add(new Entry(tick, sent++, input, rival == null ? 0 : rival.mostSent));
    size = waiting.size();
    mostSent = Math.max(mostSent, sent);
  }

  /** Returns the next entry for this tick or an earlier one, and leaves it in the queue. */
  public @Nullable Entry peekFor(long tick) {
    Entry first = waiting == null ? null : waiting.peek();
    return first == null || first.tick > tick ? null : first;
  }

  public @Nullable Entry takeFor(long tick) {
    if (waiting == null || peekFor(tick) == null) {
      return null;
    }
    size = waiting.size() - 1;
    return waiting.remove();
  }

  /** Gives the inputs that are for one tick, or an earlier one, to another. */
  public void relabel(long fromTick, long toTick) {
    List<Entry> moved = new ArrayList<>();
    for (Entry entry = takeFor(fromTick); entry != null; entry = takeFor(fromTick)) {
      moved.add(new Entry(toTick, entry.number, entry.input, entry.rivalsBefore));
    }
    if (waiting != null) {
      waiting.addAll(moved);
      size = waiting.size();
    }
  }

  public void clear() {
    waiting = null;
    size = 0;
  }

  @Override
  public void transfer(Slots slots) {
    waiting = slots.follow(waiting);
    size = slots.count(size);
    sent = slots.whole(sent);
  }

  /** An input and its place in the queue. */
  public static final class Entry implements Comparable<Entry>, Saved {
    private final long tick;
    private final long number;
    private final Object input;
    private final long rivalsBefore;

    private Entry(long tick, long number, Object input, long rivalsBefore) {
      this.tick = tick;
      this.number = number;
      this.input = input;
      this.rivalsBefore = rivalsBefore;
    }

    public Object input() {
      return input;
    }

    /** Returns whether this was sent after an entry of its rival queue. */
    public boolean isAfter(@Nullable Entry rival) {
      return rival != null && rival.number < rivalsBefore;
    }

    @Override
    public void transfer(Slots slots) {
      slots.whole(tick);
      slots.follow(input);
    }

    @Override
    public int compareTo(Entry other) {
      return tick == other.tick
          ? Long.compare(number, other.number)
          : Long.compare(tick, other.tick);
    }
  }
}
