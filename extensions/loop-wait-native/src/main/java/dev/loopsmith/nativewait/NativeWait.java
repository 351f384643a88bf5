package dev.loopsmith.nativewait;

import dev.loopsmith.runtime.AdaptiveStrategy;
import dev.loopsmith.spi.WaitStrategy;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Waits as {@code adaptive} does, on the system's timer for as long as that works. */
final class NativeWait implements WaitStrategy, AutoCloseable {
  private final LongSupplier clock;
  private final WaitStrategy adaptive;
  private final FutureTask<SystemTimer> opening;
  private boolean begun;
  private boolean failed;
  private @Nullable SystemTimer timer;

  /** What was left of the wait when the last call returned. Only a new wait can have more. */
  private long leftNanos;

  NativeWait(Callable<SystemTimer> opener) {
    this(opener, System::nanoTime, AdaptiveStrategy::sleepingWith);
  }

  NativeWait(
      Callable<SystemTimer> opener, LongSupplier clock, UnaryOperator<WaitStrategy> sleepingWith) {
    this.clock = clock;
    adaptive = sleepingWith.apply(this::sleep);
    opening = new FutureTask<>(opener);
  }

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    long calledAtNanos = clock.getAsLong();
    if (remainingNanos > leftNanos && timer != null) {
      try {
        timer.beginWait(remainingNanos);
      } catch (RuntimeException | LinkageError failure) {
        giveUp(failure);
      }
    }
    adaptive.idle(remainingNanos);
    leftNanos = remainingNanos - (clock.getAsLong() - calledAtNanos);
  }

  private void sleep(long nanos) {
    try {
      if (timer == null && !failed) {
        open();
      }
      if (timer != null) {
        timer.sleep(nanos);
        return;
      }
    } catch (RuntimeException | LinkageError | ExecutionException | InterruptedException failure) {
      giveUp(failure instanceof ExecutionException ? failure.getCause() : failure);
    }
    LockSupport.parkNanos(nanos);
  }

  /** Loading JNA takes several frames' time, so another thread does it while this one parks. */
  private void open() throws ExecutionException, InterruptedException {
    if (!begun) {
      // By name, since Java 8 has no Thread.isVirtual().
      if (Thread.currentThread().getClass().getName().endsWith("VirtualThread")) {
        throw new UnsupportedOperationException("the loop is on a virtual thread");
      }
      begun = true;
      Thread loader = new Thread(opening, "loopsmith-native");
      loader.setDaemon(true);
      loader.start();
    } else if (opening.isDone()) {
      timer = opening.get();
    }
  }

  private void giveUp(@Nullable Throwable cause) {
    failed = true;
    Warnings.once("waits as \"adaptive\" does", cause);
    close();
  }

  /** Waits for a timer that is still being opened, since the plugin's classes go after this. */
  @Override
  public void close() {
    timer = null;
    failed = true;
    try {
      if (begun) {
        opening.get().close();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (ExecutionException neverOpened) {
      // Nothing was changed.
    }
  }
}
