package dev.loopsmith.runtime.rewind.format;

import dev.loopsmith.runtime.core.platform.Watchdog;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The threads that write all recordings. There is one while any has something to write, and more
 * while slow or stuck disks keep a write waiting. Any thread may call this.
 */
final class WritingThreads {
  static final WritingThreads SHARED = new WritingThreads();

  /** A write to a working disk only copies a block, so none waits this long behind such writes. */
  private static final long PATIENCE_NANOS = 100_000_000;

  // Each write with the time at which it is due, earliest first.
  private final Map<Runnable, Long> planned = new LinkedHashMap<>();
  private final Map<Runnable, Long> due = new LinkedHashMap<>();

  private long hiredAtNanos;
  private boolean workerIsIdle;
  private int workers;
  private boolean dispatching;

  private WritingThreads() {}

  /** Runs a write now, or after a delay that is the same for all. */
  synchronized void run(Runnable write, long delayNanos) {
    if (delayNanos == 0) {
      due.put(write, System.nanoTime());
      notifyAll();
    } else {
      planned.put(write, System.nanoTime() + delayNanos);
    }
    if (!dispatching) {
      Watchdog.daemon("loopsmith-record", this::dispatch).start();
      dispatching = true;
    }
  }

  /** Runs a write now, if it is still waiting for its time. */
  synchronized void hurry(Runnable write) {
    if (planned.remove(write) != null) {
      run(write, 0);
    }
  }

  /** Never writes, so that it is always free to start a thread that can. */
  private synchronized void dispatch() {
    try {
      while (!planned.isEmpty() || !due.isEmpty()) {
        long nowNanos = System.nanoTime();
        long waitNanos = Math.min(PATIENCE_NANOS, moveDueWrites(nowNanos));
        if (!due.isEmpty() && (workers == 0 || isHeldUp(nowNanos))) {
          hire(nowNanos);
        }
        TimeUnit.NANOSECONDS.timedWait(this, waitNanos);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      dispatching = false;
      notifyAll();
    }
  }

  /** Returns the time until the next is due. */
  private long moveDueWrites(long nowNanos) {
    for (Iterator<Map.Entry<Runnable, Long>> all = planned.entrySet().iterator(); all.hasNext(); ) {
      Map.Entry<Runnable, Long> next = all.next();
      if (next.getValue() - nowNanos > 0) {
        return next.getValue() - nowNanos;
      }
      due.put(next.getKey(), nowNanos);
      all.remove();
      notifyAll();
    }
    return Long.MAX_VALUE;
  }

  private boolean isHeldUp(long nowNanos) {
    return nowNanos - hiredAtNanos >= PATIENCE_NANOS
        && nowNanos - due.values().iterator().next() >= PATIENCE_NANOS;
  }

  /** Doubles the workers, so that even a thousand stuck disks are passed within about a second. */
  private void hire(long nowNanos) {
    hiredAtNanos = nowNanos;
    for (int more = Math.min(due.size(), Math.max(1, workers)); more > 0; more--) {
      Watchdog.daemon("loopsmith-record", this::work).start();
      workers++;
    }
  }

  private void work() {
    try {
      for (Runnable write = next(); write != null; write = next()) {
        write.run();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } finally {
      leave();
    }
  }

  /** Returns null if this thread is not needed: all is written, or another is waiting for work. */
  private synchronized @Nullable Runnable next() throws InterruptedException {
    if (!workerIsIdle) {
      workerIsIdle = true;
      try {
        while (due.isEmpty() && dispatching) {
          wait();
        }
      } finally {
        workerIsIdle = false;
      }
    }
    Runnable write = due.isEmpty() ? null : due.keySet().iterator().next();
    due.remove(write);
    return write;
  }

  private synchronized void leave() {
    workers--;
    notifyAll();
  }
}
