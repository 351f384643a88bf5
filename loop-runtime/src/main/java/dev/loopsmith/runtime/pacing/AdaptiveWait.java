package dev.loopsmith.runtime.pacing;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.platform.Platform;
import dev.loopsmith.spi.WaitStrategy;

/**
 * Parks until just before the deadline, by a margin learnt from its own oversleep, then spins:
 * nearly a spin's precision for a small part of its CPU. Where spinning would take much of a core,
 * or take it from other loops, it only parks.
 */
public final class AdaptiveWait implements WaitStrategy {

  /** A timer may cut a park down to whole milliseconds. One that ends earlier still was woken. */
  private static final long MOST_CUT_NANOS = 1_000_000;

  private final LoopClock clock;
  private final WaitStrategy park;
  private final Runnable spin;
  private final Oversleep oversleep = new Oversleep();

  /** What was left of the wait when the last call returned. More than that means a new wait. */
  private long leftNanos;

  /** What the last call, if it parked, meant to leave; otherwise negative. */
  private long meantToLeaveNanos = -1;

  /** Whether this wait has had the park that was meant to be its last. */
  private boolean aimed;

  public AdaptiveWait(WaitStrategy park) {
    this(System::nanoTime, park, Platform::spinHint);
  }

  AdaptiveWait(LoopClock clock, WaitStrategy park, Runnable spin) {
    this.clock = clock;
    this.park = park;
    this.spin = spin;
  }

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    boolean newWait = remainingNanos > leftNanos;
    if (meantToLeaveNanos >= 0) {
      // The caller's bookkeeping since the wake-up counts too, so the margin leaves room for it.
      long lateNanos = meantToLeaveNanos - (newWait ? leftNanos : remainingNanos);
      if (lateNanos > -MOST_CUT_NANOS) {
        oversleep.add(lateNanos);
      }
      meantToLeaveNanos = -1;
    }
    leftNanos = remainingNanos;
    long marginNanos = newWait ? oversleep.nextMarginNanos() : oversleep.marginNanos();
    if (oversleep.isCoarse() || Platform.isOnVirtualThread()) {
      parkLeaving(0);
    } else if (oversleep.areCoresBusy() && remainingNanos > 2 * MOST_CUT_NANOS) {
      // A scheduler holds a wake-up until its next tick, mostly the first after a frame's work.
      parkLeaving(remainingNanos / 2);
      meantToLeaveNanos = -1;
    } else if (remainingNanos > marginNanos + (aimed && !newWait ? MOST_CUT_NANOS : 0)) {
      parkLeaving(marginNanos);
      aimed = true;
    } else {
      if (newWait) {
        oversleep.doubt();
        aimed = true;
      }
      spin.run();
    }
  }

  private void parkLeaving(long nanos) throws InterruptedException {
    aimed = false;
    long before = clock.nanoTime();
    park.idle(leftNanos - nanos);
    leftNanos -= clock.nanoTime() - before;
    meantToLeaveNanos = nanos;
  }
}
