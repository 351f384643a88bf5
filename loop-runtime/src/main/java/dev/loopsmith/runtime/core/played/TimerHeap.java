package dev.loopsmith.runtime.core.played;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Timers by due time. Each knows its place, so a cancel is quick and leaves nothing behind. */
final class TimerHeap implements Saved {
  private static final TimerSet.Timer[] NONE = {};
  private static final int LEAST_CAPACITY = 16;

  private TimerSet.@Nullable Timer[] heap = NONE;
  private int size;

  TimerSet.@Nullable Timer first() {
    return size == 0 ? null : heap[0];
  }

  boolean holds(TimerSet.Timer timer) {
    return timer.place < size && heap[timer.place] == timer;
  }

  void add(TimerSet.Timer timer) {
    if (size == heap.length) {
      heap = Arrays.copyOf(heap, Math.max(LEAST_CAPACITY, 2 * size));
    }
    settle(timer, size++);
  }

  void remove(TimerSet.Timer timer) {
    TimerSet.Timer last = at(--size);
    heap[size] = null;
    if (last != timer) {
      settle(last, timer.place);
    }
    if (heap.length > LEAST_CAPACITY && size < heap.length / 4) {
      heap = Arrays.copyOf(heap, heap.length / 2);
    }
  }

  /** Puts a timer where it belongs, starting from a place that is free or its own. */
  void settle(TimerSet.Timer timer, int from) {
    int place = from;
    while (place > 0 && timer.isBefore(at((place - 1) / 2))) {
      place = moveInto(place, (place - 1) / 2);
    }
    for (int child = 2 * place + 1; child < size; child = 2 * place + 1) {
      int earlier = child + 1 < size && at(child + 1).isBefore(at(child)) ? child + 1 : child;
      if (!at(earlier).isBefore(timer)) {
        break;
      }
      place = moveInto(place, earlier);
    }
    heap[place] = timer;
    timer.place = place;
  }

  /** Returns the place that is now free. */
  private int moveInto(int free, int from) {
    heap[free] = at(from);
    at(free).place = free;
    return from;
  }

  private TimerSet.Timer at(int place) {
    return Objects.requireNonNull(heap[place]);
  }

  @Override
  public void transfer(Slots slots) {
    heap = Objects.requireNonNull(slots.follow(heap));
    size = slots.count(size);
  }
}
