package dev.loopsmith.runtime.played;

import dev.loopsmith.LoopTimer;
import dev.loopsmith.runtime.metrics.Durations;
import dev.loopsmith.runtime.platform.Numbers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A loop's timers, for any thread. Those in ticks are kept apart, since a tick's length can change.
 */
public final class Timers {
  /** Where the loop is: the tick under way, or the next. */
  public interface Now {
    long tick();

    double startNanos();

    /** Returns when a later tick will start, as far as that is known. */
    double startNanosOf(double laterTick);
  }

  private final Now now;
  private final TimerHeap inNanos = new TimerHeap();
  private final TimerHeap inTicks = new TimerHeap();
  private volatile long everSet;

  public Timers(Now now) {
    this.now = now;
  }

  public synchronized LoopTimer setInNanos(double nanos, boolean repeats, Runnable task) {
    return set(new Timer(inNanos, now.startNanos(), nanos, repeats, task));
  }

  public synchronized LoopTimer setInTicks(long ticks, boolean repeats, Runnable task) {
    return set(new Timer(inTicks, (double) now.tick(), (double) ticks, repeats, task));
  }

  private Timer set(Timer timer) {
    everSet = timer.sequence + 1;
    timer.heap.add(timer);
    return timer;
  }

  /** Returns how many timers have been set so far. */
  public long count() {
    return everSet;
  }

  /** Returns the task of the next timer that is due, among so many that were set first. */
  public synchronized @Nullable Runnable takeDue(long count) {
    double startNanos = Numbers.rint(now.startNanos());
    Timer byNanos = dueIn(inNanos, startNanos * (1 + 1e-15), count);
    Timer byTicks = dueIn(inTicks, (double) now.tick(), count);
    Timer due = byTicks;
    if (byNanos != null
        && (byTicks == null || byNanos.due < startNanos || byNanos.sequence < byTicks.sequence)) {
      due = byNanos;
    }
    return due == null ? null : due.fire();
  }

  private static @Nullable Timer dueIn(TimerHeap heap, double until, long count) {
    Timer first = heap.first();
    return first != null && first.due <= until && first.sequence < count ? first : null;
  }

  /** Returns what makes the timers that are pending now pending again, and no others. */
  synchronized Runnable save() {
    List<Runnable> saved = new ArrayList<>();
    inNanos.forEach(timer -> saved.add(timer.save()));
    inTicks.forEach(timer -> saved.add(timer.save()));
    return () -> restore(saved);
  }

  private synchronized void restore(List<Runnable> saved) {
    cancelAll(inNanos);
    cancelAll(inTicks);
    saved.forEach(Runnable::run);
  }

  private static void cancelAll(TimerHeap heap) {
    for (Timer timer = heap.first(); timer != null; timer = heap.first()) {
      timer.cancel();
    }
  }

  /** Its times are in its heap's unit. */
  final class Timer implements LoopTimer {
    int place;
    private final long sequence = everSet;
    private final TimerHeap heap;
    private final double origin;
    private final double period;
    private final boolean repeats;
    private @Nullable Runnable task;
    private long runs;
    private double due;

    private Timer(TimerHeap heap, double origin, double period, boolean repeats, Runnable task) {
      this.heap = heap;
      this.origin = origin;
      this.period = period;
      this.repeats = repeats;
      this.task = task;
      setRuns(0);
    }

    private void setRuns(long newRuns) {
      runs = newRuns;
      due = Numbers.rint(origin + (double) (runs + 1) * period);
    }

    private Runnable save() {
      Runnable savedTask = task;
      long savedRuns = runs;
      return () -> {
        task = savedTask;
        setRuns(savedRuns);
        heap.add(this);
      };
    }

    boolean isBefore(Timer other) {
      return due < other.due || (due == other.due && sequence < other.sequence);
    }

    private @Nullable Runnable fire() {
      Runnable toRun = task;
      if (repeats) {
        setRuns(runs + 1);
        heap.settle(this, place);
      } else {
        cancel();
      }
      return toRun;
    }

    @Override
    public boolean cancel() {
      synchronized (Timers.this) {
        if (task == null) {
          return false;
        }
        task = null;
        heap.remove(this);
        return true;
      }
    }

    @Override
    public boolean isPending() {
      synchronized (Timers.this) {
        return task != null;
      }
    }

    @Override
    public Duration remaining() {
      synchronized (Timers.this) {
        if (task == null || (heap == inTicks && due <= (double) now.tick())) {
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
