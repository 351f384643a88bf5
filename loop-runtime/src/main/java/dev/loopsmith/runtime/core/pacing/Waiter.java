package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.LoopClock;
import dev.loopsmith.internal.BuiltInStrategy;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.spi.WaitStrategy;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** Passes time for one loop through its strategy, and survives that strategy's failure. */
public final class Waiter {
  private final LoopClock clock;
  private final @Nullable LongConsumer skipAhead;

  private NamedStrategy inUse;
  private @Nullable WaitStrategy idler;
  private volatile @Nullable NamedStrategy offered;
  private boolean closed;

  /** Makes a waiter; {@code skipAhead} is given for a clock that is moved instead of waited on. */
  public Waiter(NamedStrategy strategy, LoopClock clock, @Nullable LongConsumer skipAhead) {
    this.clock = clock;
    this.skipAhead = skipAhead;
    this.inUse = strategy;
  }

  /** Passes up to about this much time. Only the waiting thread calls this. */
  public void idle(long remainingNanos) throws InterruptedException {
    if (offered != null) {
      takeOffer();
    }
    try {
      if (skipAhead == null) {
        idler().idle(remainingNanos);
      } else {
        idleOnManualClock(remainingNanos, skipAhead);
      }
    } catch (InterruptedException | OutOfMemoryError e) {
      throw e;
    } catch (Throwable failure) {
      fallBack(failure);
    }
  }

  private WaitStrategy idler() {
    if (idler == null) {
      idler = inUse.strategy();
    }
    return idler;
  }

  /** Like {@link #idle}, for the least CPU whatever the strategy. */
  public void park(long remainingNanos) {
    if (!skip(remainingNanos)) {
      LockSupport.parkNanos(remainingNanos);
    }
  }

  /** Moves a manual clock on if nothing else has since this reading. */
  public void skipIfStillAt(long readingNanos, long nanos) {
    if (skipAhead != null && clock.nanoTime() == readingNanos) {
      skipAhead.accept(nanos);
    }
  }

  /** Moves a manual clock on; returns false if the clock is a real one. */
  public boolean skip(long nanos) {
    if (skipAhead == null) {
      return false;
    }
    skipAhead.accept(nanos);
    return true;
  }

  private void idleOnManualClock(long remainingNanos, LongConsumer skipper)
      throws InterruptedException {
    long before = clock.nanoTime();
    if (inUse.isCustom()) {
      idler().idle(remainingNanos);
    }
    if (clock.nanoTime() == before) {
      skipper.accept(remainingNanos);
    }
  }

  private void fallBack(Throwable failure) {
    Log.warn(
        "The wait strategy \"" + inUse.name() + "\" failed, and was replaced by \"park\"", failure);
    use(NamedStrategy.builtIn(BuiltInStrategy.PARK));
  }

  /** Replaces the strategy from the next wait on. Safe from any thread. */
  public synchronized void offer(NamedStrategy strategy) {
    NamedStrategy unused = closed ? strategy : offered;
    if (!closed) {
      offered = strategy;
    }
    if (unused != null) {
      unused.release();
    }
  }

  private synchronized void takeOffer() {
    NamedStrategy strategy = offered;
    if (strategy != null) {
      offered = null;
      use(strategy);
    }
  }

  private synchronized void use(NamedStrategy strategy) {
    inUse.release();
    inUse = strategy;
    idler = null;
  }

  public synchronized String strategyName() {
    NamedStrategy strategy = offered;
    return (strategy == null ? inUse : strategy).name();
  }

  public synchronized void close() {
    if (!closed) {
      closed = true;
      takeOffer();
      inUse.release();
    }
  }
}
