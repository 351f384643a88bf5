package dev.loopsmith.runtime.driver;

import java.util.ArrayDeque;
import java.util.concurrent.RejectedExecutionException;
import org.jspecify.annotations.Nullable;

/** Tasks on their way to the loop's thread. The lock is taken only when there are some. */
final class TaskQueue {
  static final int LIMIT = 10_000;

  private final ArrayDeque<Runnable> tasks = new ArrayDeque<>(0);
  private volatile int size;
  private boolean closed;

  synchronized void add(Runnable task) {
    if (closed) {
      throw new Closed();
    }
    if (tasks.size() == LIMIT) {
      throw new RejectedExecutionException(
          "The loop's queue is full, with "
              + LIMIT
              + " tasks waiting. Try again after a frame, or submit fewer, larger tasks");
    }
    tasks.add(task);
    size = tasks.size();
  }

  int size() {
    return size;
  }

  synchronized @Nullable Runnable poll() {
    Runnable task = tasks.poll();
    size = tasks.size();
    return task;
  }

  synchronized void close() {
    closed = true;
  }

  /** The refusal of a task that came too late. */
  static final class Closed extends RejectedExecutionException {
    private static final long serialVersionUID = 1;

    Closed() {
      super("The loop has stopped, and takes no more tasks");
    }
  }
}
