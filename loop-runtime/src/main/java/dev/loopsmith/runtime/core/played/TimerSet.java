package dev.loopsmith.runtime.core.played;

import dev.loopsmith.LoopTimer;
import dev.loopsmith.runtime.core.metrics.Durations;
import dev.loopsmith.runtime.core.platform.Numbers;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * The timers of one clock: the loop's or a part's. Those in ticks are kept apart, since a tick's
 * length can change. Any thread may call it.
 */
public final class TimerSet implements Saved {
  /** Where a clock is: at the tick under way, or the next. */
  public interface Now {
    long tick();

    double startNanos();

    /** Returns when a later tick will start, as far as that is known. */
    double startNanosOf(double laterTick);

    /** Returns the latest time that counts as reached, once rounding is allowed for. */
    double reachedNanos();

    /** Returns how fast it runs against game time. */
    default double speed() {
      return 1;
    }

    default boolean runsTimers() {
      return true;
    }
  }

  /** Also the lock. */
  private final Timers timers;

  private final Now now;
  private final TimerHeap inNanos = new TimerHeap();
  private final TimerHeap inTicks = new TimerHeap();
  private boolean closed;

  TimerSet(Timers timers, Now now) {
    this.timers = timers;
    this.now = now;
  }

  public Now now() {
    return now;
  }

  public LoopTimer setInNanos(double nanos, boolean repeats, Runnable task) {
    synchronized (timers) {
      return set(new Timer(inNanos, now.startNanos(), nanos, repeats), task);
    }
  }

  public LoopTimer setInTicks(long ticks, boolean repeats, Runnable task) {
    synchronized (timers) {
      return set(new Timer(inTicks, (double) now.tick(), (double) ticks, repeats), task);
    }
  }

  private Timer set(Timer timer, Runnable task) {
    if (!closed) {
      if (!timers.watches(this)) {
        // Any that it still has were undone by going back.
        cancelAll();
        timers.watch(this);
      }
      timer.task = task;
      timer.heap.add(timer);
    }
    return timer;
  }

  /** Returns the first timer that is due, among so many that the loop has had set first. */
  @Nullable Timer due(long count) {
    Timer byNanos = dueIn(inNanos, now.reachedNanos(), count);
    Timer byTicks = dueIn(inTicks, (double) now.tick(), count);
    Timer due = byTicks;
    if (byNanos != null
        && (byTicks == null || byNanos.lateNanos() > 0 || byNanos.sequence < byTicks.sequence)) {
      due = byNanos;
    }
    return due != null && now.runsTimers() ? due : null;
  }

  private static @Nullable Timer dueIn(TimerHeap heap, double until, long count) {
    Timer first = heap.first();
    return first != null && first.due <= until && first.sequence < count ? first : null;
  }

  /** Cancels every timer, and any that is set later. */
  void close() {
    synchronized (timers) {
      cancelAll();
      closed = true;
      timers.forget(this);
    }
  }

  private void cancelAll() {
    for (TimerHeap heap : new TimerHeap[] {inNanos, inTicks}) {
      for (Timer timer = heap.first(); timer != null; timer = heap.first()) {
        timer.remove();
      }
    }
  }

  @Override
  public void transfer(Slots slots) {
    slots.follow(inNanos);
    slots.follow(inTicks);
    closed = slots.flag(closed);
  }

  /** Its times are in its heap's unit. */
  final class Timer implements LoopTimer, Saved {
    int place;
    private final long sequence = timers.nextNumber();
    private final TimerHeap heap;
    private final double origin;
    private final double period;
    private final boolean repeats;
    private @Nullable Runnable task;
    private long runs;
    private double due;

    private Timer(TimerHeap heap, double origin, double period, boolean repeats) {
      this.heap = heap;
      this.origin = origin;
      this.period = period;
      this.repeats = repeats;
      setRuns(0);
    }

    private void setRuns(long newRuns) {
      runs = newRuns;
      due = Numbers.rint(origin + (double) (runs + 1) * period);
    }

    @Override
    public void transfer(Slots slots) {
      task = slots.follow(task);
      due = slots.real(due);
      runs = slots.whole(runs);
      place = slots.count(place);
    }

    boolean isBefore(Timer other) {
      return due < other.due || (due == other.due && sequence < other.sequence);
    }

    /** Orders timers that are due on two clocks, each of which has rounded in its own way. */
    boolean fellDueBefore(Timer other) {
      double earlierNanos = lateNanos() - other.lateNanos();
      double roundingNanos = roundingNanos() + other.roundingNanos();
      return Math.abs(earlierNanos) > roundingNanos ? earlierNanos > 0 : sequence < other.sequence;
    }

    /** Returns how much game time before this tick it fell due. */
    private double lateNanos() {
      return heap == inTicks ? 0 : inGameTime(Numbers.rint(now.startNanos()) - due);
    }

    private double roundingNanos() {
      return heap == inTicks ? 0 : inGameTime(1);
    }

    private double inGameTime(double ownNanos) {
      return now.speed() == 0 ? ownNanos : ownNanos / now.speed();
    }

    @Nullable Runnable fire() {
      Runnable toRun = task;
      if (repeats) {
        setRuns(runs + 1);
        heap.settle(this, place);
      } else {
        remove();
      }
      return toRun;
    }

    @Override
    public boolean cancel() {
      timers.checkCancel();
      synchronized (timers) {
        boolean wasPending = isPending();
        if (wasPending) {
          remove();
        }
        return wasPending;
      }
    }

    private void remove() {
      task = null;
      heap.remove(this);
    }

    /** Going back to before it was set leaves its own fields alone, and takes it off the heap. */
    @Override
    public boolean isPending() {
      synchronized (timers) {
        return task != null && heap.holds(this) && timers.watches(TimerSet.this);
      }
    }

    @Override
    public Duration remaining() {
      synchronized (timers) {
        if (!isPending() || (heap == inTicks && due <= (double) now.tick())) {
          return Duration.ZERO;
        }
        double dueNanos = heap == inTicks ? now.startNanosOf(due) : due;
        double nanos = Numbers.rint(dueNanos - now.startNanos());
        // Rounded up, it would make a timer that is set with it a whole tick later than this one.
        boolean over = Numbers.rint(now.startNanos() + nanos) > Numbers.rint(dueNanos);
        return Durations.ofNanos(Math.max(0, over ? nanos - 1 : nanos));
      }
    }
  }
}
