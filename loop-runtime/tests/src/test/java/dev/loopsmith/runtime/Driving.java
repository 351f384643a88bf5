package dev.loopsmith.runtime;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;

/** Each way to drive a loop on a manual clock to its end. A failure comes out as from run(). */
enum Driving {
  RUN,
  START,
  POOL,
  POLL,
  ADVANCE;

  static final ThreadFactory QUIET =
      task -> {
        Thread thread = new Thread(task);
        thread.setUncaughtExceptionHandler((where, failure) -> {});
        return thread;
      };

  /** The period is what a host that calls advance() keeps to. */
  void drive(Loop loop, ManualClock clock, long periodNanos) {
    switch (this) {
      case RUN -> loop.run();
      case START -> {
        loop.start(QUIET);
        await(loop);
      }
      case POOL -> {
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(2, QUIET);
        try {
          loop.start(pool);
          await(loop);
        } finally {
          pool.shutdownNow();
        }
      }
      case POLL -> {
        while (loop.state() != LoopState.STOPPED) {
          clock.advance(loop.poll());
        }
      }
      case ADVANCE -> {
        for (long previous = clock.nanoTime(); loop.state() != LoopState.STOPPED; ) {
          long now = clock.nanoTime();
          loop.advance(now - previous);
          previous = now;
          clock.advance(Math.max(0, (now / periodNanos + 1) * periodNanos - clock.nanoTime()));
        }
      }
    }
  }

  private static void await(Loop loop) {
    try {
      loop.completion().join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) e.getCause();
    }
  }
}
