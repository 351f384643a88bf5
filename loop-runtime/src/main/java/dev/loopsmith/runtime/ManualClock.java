package dev.loopsmith.runtime;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.runtime.core.pacing.Waiter;
import dev.loopsmith.state.Unsaved;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A clock that moves only when told. A loop or a {@link FramePacer} on it advances it instead of
 * waiting, so an hour of play is a fast, repeatable test. A hook models work by advancing it too.
 */
@Unsaved
public final class ManualClock implements LoopClock {
  private final AtomicLong now;

  /** Makes a clock that reads 0. */
  public ManualClock() {
    this(0);
  }

  /** Makes a clock that starts anywhere; like {@code System.nanoTime}, it wraps. */
  public ManualClock(long startNanos) {
    now = new AtomicLong(startNanos);
  }

  /** Moves the clock on by 0 or more nanoseconds. Safe from any thread. */
  public void advance(long nanos) {
    now.addAndGet(Checks.atLeast("nanos", nanos, 0));
  }

  @Override
  public long nanoTime() {
    return now.get();
  }

  /** Returns a waiter that advances the clock if it is a manual one, and otherwise waits. */
  static Waiter waiterOn(LoopClock clock, NamedStrategy strategy) {
    return new Waiter(
        strategy, clock, clock instanceof ManualClock ? ((ManualClock) clock)::advance : null);
  }
}
