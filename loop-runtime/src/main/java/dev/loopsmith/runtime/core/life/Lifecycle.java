package dev.loopsmith.runtime.core.life;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A loop's life, which only moves forward. One driver claims the loop, and a thread must own it to
 * run any hook. Once a stop is asked the owner cannot let go, so the loop always has one to end it.
 */
public final class Lifecycle {
  private enum Stage {
    NEW,
    DRIVEN,
    STOPPING,
    ENDED,
    /** Ended, with every future completed. */
    ANNOUNCED
  }

  private final String name;
  private volatile Stage stage = Stage.NEW;
  private volatile @Nullable Driver driver;
  private volatile @Nullable Thread owner;
  private volatile Supervisor supervisor = Supervisor.NONE;
  private @Nullable Thread lastOwner;
  private @Nullable Completions completions;
  private @Nullable Throwable failure;

  public Lifecycle(String name) {
    this.name = name;
  }

  /** Returns false if the loop was stopped before this, its first, driver came. */
  public synchronized boolean claim(Driver claimant) {
    Driver present = driver;
    if (present != null) {
      throw new IllegalStateException(
          name
              + (hasEnded()
                  ? " has already run, and a loop runs once. Build a new one"
                  : " is already driven by "
                      + present.description()
                      + ", and a loop has one driver"));
    }
    driver = claimant;
    if (stage == Stage.NEW) {
      stage = Stage.DRIVEN;
    }
    return stage == Stage.DRIVEN;
  }

  /** Returns true if there is no driver, so that this thread now owns the loop and must end it. */
  public synchronized boolean askStop() {
    boolean undriven = stage == Stage.NEW;
    if (!isStopAsked()) {
      stage = Stage.STOPPING;
    }
    return undriven && tryOwn();
  }

  /** Takes the loop for this thread, unless another has it. */
  public synchronized boolean tryOwn() {
    return owner == null && takeFrom(null);
  }

  /** Takes the loop from an owner that will never run again. */
  public synchronized boolean takeFrom(@Nullable Thread lost) {
    if (owner != lost || hasEnded()) {
      return false;
    }
    owner = Thread.currentThread();
    lastOwner = owner;
    return true;
  }

  /** Lets go between frames. Returns false, and keeps the loop, if it is this thread's to end. */
  public synchronized boolean tryDisown() {
    if (stage == Stage.DRIVEN) {
      owner = null;
    }
    return stage == Stage.DRIVEN;
  }

  /** Ends the loop, and completes its futures on this thread. */
  public void end(@Nullable Throwable cause) {
    Completions waiting;
    synchronized (this) {
      failure = cause;
      stage = Stage.ENDED;
      waiting = completions;
    }
    try {
      if (waiting != null) {
        waiting.completeAll(cause);
      }
    } finally {
      synchronized (this) {
        stage = Stage.ANNOUNCED;
        notifyAll();
      }
    }
  }

  /** Returns a future for this caller alone, so that one's cancel or time-out spoils no other's. */
  public synchronized CompletableFuture<Void> completion() {
    if (hasEnded()) {
      return Completions.completed(failure);
    }
    if (completions == null) {
      completions = new Completions();
    }
    return completions.add();
  }

  /** Returns whether the loop has ended and its futures are done, whatever their callbacks do. */
  public synchronized boolean isSettled() {
    return stage == Stage.ANNOUNCED
        || (stage == Stage.ENDED && (completions == null || completions.areDone()));
  }

  /** Waits up to this long for the end. */
  @SuppressWarnings("WaitNotInLoop") // The caller loops.
  public synchronized void awaitEnd(long nanos) throws InterruptedException {
    if (stage != Stage.ANNOUNCED) {
      TimeUnit.NANOSECONDS.timedWait(this, nanos);
    }
  }

  /** Returns whether the loop is not yet driven, or this thread is in it or was the last to be. */
  public synchronized boolean isThisThreadsTurn() {
    return driver == null || lastOwner == Thread.currentThread();
  }

  public String name() {
    return name;
  }

  public Supervisor supervisor() {
    return supervisor;
  }

  public void setSupervisor(Supervisor newSupervisor) {
    supervisor = newSupervisor;
  }

  public @Nullable Driver driver() {
    return driver;
  }

  /** Returns the thread that is inside the loop, or that ended it. */
  public @Nullable Thread owner() {
    return owner;
  }

  public boolean isOwnedHere() {
    return !hasEnded() && owner == Thread.currentThread();
  }

  public boolean isStopAsked() {
    return stage.compareTo(Stage.STOPPING) >= 0;
  }

  public boolean hasEnded() {
    return stage.compareTo(Stage.ENDED) >= 0;
  }
}
