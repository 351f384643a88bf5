package dev.loopsmith.inspector;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;

/** The inspector's threads. They are daemons, few, and wait only so long for a browser. */
final class Workers implements Executor {
  private static final int MOST_THREADS = 32;
  private static final long PATIENCE_SECONDS = 15;

  // With no queue, a request that finds no thread loses its connection, and takes no memory.
  private final ExecutorService pool =
      new ThreadPoolExecutor(
          0, MOST_THREADS, 30, SECONDS, new SynchronousQueue<>(), Workers::newThread);
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(1, Workers::newThread);

  Workers() {
    timer.setRemoveOnCancelPolicy(true);
  }

  private static Thread newThread(Runnable work) {
    // A launcher such as Maven's waits for all threads of the game's group, even for daemons.
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    while (group.getParent() != null) {
      group = group.getParent();
    }
    Thread thread = new Thread(group, work, "loopsmith-inspector");
    thread.setDaemon(true);
    return thread;
  }

  /** The interrupt closes the socket that a stuck exchange is waiting on. */
  @Override
  public void execute(Runnable exchange) {
    pool.execute(
        () -> {
          Future<?> limit =
              timer.schedule(Thread.currentThread()::interrupt, PATIENCE_SECONDS, SECONDS);
          try {
            exchange.run();
          } finally {
            limit.cancel(false);
          }
        });
  }

  static void atExit(Runnable chore) {
    Runtime.getRuntime().addShutdownHook(newThread(chore));
  }

  void everySecond(Runnable chore) {
    Future<?> unused = timer.scheduleWithFixedDelay(chore, 1, 1, SECONDS);
  }
}
