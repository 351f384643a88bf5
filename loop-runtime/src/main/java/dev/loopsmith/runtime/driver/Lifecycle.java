package dev.loopsmith.runtime.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Who drives the loop, which thread is inside it, and whether it is over. A driver claims the loop
 * once; a thread must own it to run any hook.
 */
final class Lifecycle {
  private static final long NOBODY = 0;

  private final String name;
  private final AtomicLong ownerId = new AtomicLong(NOBODY);
  private final List<CompletableFuture<Void>> futures = new ArrayList<>();

  private volatile @Nullable Driver driver;
  private volatile boolean stopAsked;
  private volatile boolean ended;
  private boolean announced;
  private @Nullable Throwable failure;

  Lifecycle(String name) {
    this.name = name;
  }

  @Nullable Driver driver() {
    return driver;
  }

  /** Returns false if the loop was stopped before this, its first, driver came. */
  synchronized boolean claim(Driver claimant) {
    Driver present = driver;
    if (present != null) {
      throw new IllegalStateException(
          name
              + (ended
                  ? " has already run, and a loop runs once. Build a new one"
                  : " is already driven by "
                      + present.description()
                      + ", and a loop has one driver"));
    }
    driver = claimant;
    return !stopAsked;
  }

  /** Returns true, once, if there is no driver to end the loop, so that the caller must. */
  synchronized boolean askStop() {
    boolean undriven = driver == null && !stopAsked;
    stopAsked = true;
    return undriven;
  }

  boolean isStopAsked() {
    return stopAsked;
  }

  boolean hasEnded() {
    return ended;
  }

  /** Takes the loop for this thread, unless it is taken or over. The last owner never lets go. */
  boolean tryOwn() {
    return ownerId.compareAndSet(NOBODY, Thread.currentThread().getId());
  }

  void disown() {
    ownerId.setRelease(NOBODY);
  }

  boolean isOwner() {
    return !ended && ownerId.get() == Thread.currentThread().getId();
  }

  void end(@Nullable Throwable cause) {
    List<CompletableFuture<Void>> waiting;
    synchronized (this) {
      failure = cause;
      ended = true;
      waiting = List.copyOf(futures);
      futures.clear();
    }
    waiting.forEach(this::complete);
    synchronized (this) {
      announced = true;
      notifyAll();
    }
  }

  /** Waits a little for the end, and returns whether it has come. The ending thread never waits. */
  synchronized boolean awaitEnd(long millis) throws InterruptedException {
    if (ownerId.get() == Thread.currentThread().getId()) {
      return true;
    }
    for (boolean waited = false; !announced && !waited; waited = true) {
      wait(millis);
    }
    return announced;
  }

  /** Each caller gets a future of its own, so that one's cancel or time-out spoils no other's. */
  synchronized CompletableFuture<Void> completion() {
    CompletableFuture<Void> future = new CompletableFuture<>();
    if (ended) {
      complete(future);
    } else {
      futures.add(future);
    }
    return future;
  }

  private void complete(CompletableFuture<Void> future) {
    if (failure == null) {
      future.complete(null);
    } else {
      future.completeExceptionally(failure);
    }
  }
}
