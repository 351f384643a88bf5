package dev.loopsmith.runtime.format;

import dev.loopsmith.runtime.platform.Watchdog;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The threads that write all recordings. There is one while any has something to write, and another
 * for each whose disk is stuck, so that it holds up no other. Any thread may call this.
 */
final class WritingThreads {
  static final WritingThreads SHARED = new WritingThreads();

  /** A write to a working disk only copies a block, and takes far less. */
  private static final long STUCK_NANOS = 100_000_000;

  /** When each write is due. */
  private final Map<Runnable, Long> planned = new LinkedHashMap<>();

  private final ArrayDeque<Runnable> due = new ArrayDeque<>();

  /** When each thread began the write that it is in. */
  private final Map<Thread, Long> writing = new HashMap<>();

  private int workers;
  private boolean dispatching;

  private WritingThreads() {}

  /** Runs a write now, or after a delay that is the same for all. */
  synchronized void run(Runnable write, long delayNanos) {
    if (delayNanos == 0) {
      due.add(write);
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
        long waitNanos = Math.min(STUCK_NANOS, moveDueWrites(nowNanos));
        if (!due.isEmpty() && areAllStuck(nowNanos)) {
          Watchdog.daemon("loopsmith-record", this::work).start();
          workers++;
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
      due.add(next.getKey());
      all.remove();
      notifyAll();
    }
    return Long.MAX_VALUE;
  }

  private boolean areAllStuck(long nowNanos) {
    return writing.values().stream().filter(began -> nowNanos - began > STUCK_NANOS).count()
        == workers;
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
    writing.remove(Thread.currentThread());
    while (due.isEmpty() && dispatching && workers == writing.size() + 1) {
      wait();
    }
    if (!due.isEmpty()) {
      writing.put(Thread.currentThread(), System.nanoTime());
    }
    return due.poll();
  }

  private synchronized void leave() {
    writing.remove(Thread.currentThread());
    workers--;
  }
}
