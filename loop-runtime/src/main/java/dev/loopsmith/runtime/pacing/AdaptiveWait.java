package dev.loopsmith.runtime.pacing;

import dev.loopsmith.LoopClock;
import dev.loopsmith.spi.WaitStrategy;
import java.util.concurrent.locks.LockSupport;

/**
 * Parks until just before the deadline, by a margin learnt from its own oversleep, then spins: nearly a spin's precision for little more than a park's CPU.
 *
 * <p>On a timer too coarse for the wait it can only spin, and a spin learns nothing. So it then risks one frame a second on a trial park, to find out when the timer has got better.
 */
final class AdaptiveWait implements WaitStrategy {
  private static final long NANOS_BETWEEN_TRIALS = 1_000_000_000;

  /** A shorter park costs more CPU than spinning through it. */
  private static final long SHORTEST_PARK_NANOS = 20_000;

  /** Good trials in a row that overrule what was learnt. */
  private static final int TRIALS_TO_CONVINCE = 4;

  private final LoopClock clock;
  private final WaitStrategy park;
  private final WaitStrategy spin;
  private final OversleepWindow oversleeps = new OversleepWindow();

  private long marginNanos = oversleeps.marginNanos();
  private long lastRemainingNanos;
  private long lastParkedAtNanos;
  private long unlearntOversleepNanos = -1;
  private int goodTrials;

  AdaptiveWait() {
    this(System::nanoTime, LockSupport::parkNanos, remainingNanos -> Thread.onSpinWait());
  }

  AdaptiveWait(LoopClock clock, WaitStrategy park, WaitStrategy spin) {
    this.clock = clock;
    this.park = park;
    this.spin = spin;
    lastParkedAtNanos = clock.nanoTime();
  }

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    boolean newWait = remainingNanos > lastRemainingNanos;
    lastRemainingNanos = remainingNanos;
    if (newWait || remainingNanos - marginNanos >= SHORTEST_PARK_NANOS) {
      tryToPark(remainingNanos);
    } else {
      spin.idle(remainingNanos);
    }
  }

  private void tryToPark(long remainingNanos) throws InterruptedException {
    // Learning waits until now: right after a park, it would eat into the margin.
    if (unlearntOversleepNanos >= 0) {
      oversleeps.add(unlearntOversleepNanos);
      unlearntOversleepNanos = -1;
      marginNanos = oversleeps.marginNanos();
    }
    if (remainingNanos - marginNanos >= SHORTEST_PARK_NANOS) {
      unlearntOversleepNanos = parkFor(remainingNanos - marginNanos);
    } else if (goodTrials > 0 || clock.nanoTime() - lastParkedAtNanos >= NANOS_BETWEEN_TRIALS) {
      runTrial(remainingNanos);
    }
  }

  private void runTrial(long remainingNanos) throws InterruptedException {
    long oversleepNanos = parkFor(Math.max(1, remainingNanos / 4));
    goodTrials = oversleepNanos < remainingNanos / 2 ? goodTrials + 1 : 0;
    if (goodTrials == TRIALS_TO_CONVINCE) {
      goodTrials = 0;
      oversleeps.restartAt(remainingNanos / 2);
      marginNanos = oversleeps.marginNanos();
    }
  }

  /** Returns the oversleep; a negative one is an early wake-up, and says nothing about the timer. */
  private long parkFor(long nanos) throws InterruptedException {
    long before = clock.nanoTime();
    park.idle(nanos);
    lastParkedAtNanos = clock.nanoTime();
    long sleptNanos = lastParkedAtNanos - before;
    lastRemainingNanos -= sleptNanos;
    return sleptNanos - nanos;
  }
}
