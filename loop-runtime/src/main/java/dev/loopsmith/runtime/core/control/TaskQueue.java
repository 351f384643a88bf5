package dev.loopsmith.runtime.core.control;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.platform.Rejections;
import java.util.ArrayDeque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tasks on their way to the loop's thread. The lock is taken only when there are some. */
public final class TaskQueue {
  private static final int LIMIT = 10_000;

  /** After this long on tasks, the rest wait for the next frame. */
  private static final long BUDGET_NANOS = 50_000_000;

  private final LoopClock clock;
  private final Failures failures;
  private @Nullable ArrayDeque<Runnable> tasks;
  private volatile int size;
  private volatile boolean closed;

  /** The thread whose tasks are taken although the queue is closed. */
  private @Nullable Thread admitted;

  public TaskQueue(LoopClock clock, Failures failures) {
    this.clock = clock;
    this.failures = failures;
  }

  public synchronized void add(Runnable task) {
    if (closed && admitted != Thread.currentThread()) {
      throw Rejections.closed(this, "The loop has stopped, and takes no more tasks");
    }
    if (tasks == null) {
      tasks = new ArrayDeque<>();
    } else if (tasks.size() == LIMIT) {
      throw Rejections.full(
          "The loop's queue is full, with "
              + LIMIT
              + " tasks waiting. Try again after a frame, or submit fewer, larger tasks");
    }
    tasks.add(task);
    size = tasks.size();
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** Runs the tasks that are waiting now, as far as a frame has time for them. */
  public void runWaiting() {
    long startNanos = clock.nanoTime();
    for (int left = size;
        left > 0 && !failures.isEnding() && clock.nanoTime() - startNanos < BUDGET_NANOS;
        left--) {
      runNext();
    }
  }

  /** Takes no more tasks, and runs all that were accepted. */
  public void closeAndRunAll() {
    synchronized (this) {
      closed = true;
      admitted = null;
    }
    while (size > 0) {
      runNext();
    }
  }

  /** Takes tasks from this thread alone, until {@link #closeAndRunAll} is called again. */
  public synchronized void reopenToThisThread() {
    admitted = Thread.currentThread();
  }

  private void runNext() {
    try {
      take().run();
    } catch (Throwable thrown) {
      // A task that queues its successor is refused as the loop ends, which is no failure.
      if (!Rejections.isFromClosed(this, thrown)) {
        failures.handle(thrown);
      }
    }
  }

  private synchronized Runnable take() {
    size = Objects.requireNonNull(tasks).size() - 1;
    return tasks.remove();
  }
}
