package dev.loopsmith.runtime.pacing;

import dev.loopsmith.LoopClock;
import dev.loopsmith.spi.WaitStrategy;
import java.util.concurrent.locks.LockSupport;

/**
 * Parks until just before the deadline, by a margin learnt from its own oversleep, then spins:
 * nearly a spin's precision for a small part of its CPU.
 *
 * <p>A long wait takes two parks. A core that has slept long wakes late and erratically; the short
 * park that follows is punctual, so the margin, and with it the spin, can be small.
 *
 * <p>When other processes keep the cores busy, the scheduler sometimes holds the first wake-up
 * after a frame's work until its next tick. While that keeps happening, a third park ends early
 * enough to take the delay.
 *
 * <p>On a timer too coarse for the wait it can only spin, and a spin learns nothing. So it then
 * risks one frame a second on a trial park, to find out when the timer has got better.
 */
final class AdaptiveWait implements WaitStrategy {
  /** The first park ends this many margins before the deadline. */
  private static final double FIRST_PARK_LEAD = 3.5;

  /** Below this, a first park would be too short to be worth its CPU. */
  private static final long SHORTEST_FIRST_PARK_NANOS = 1_000_000;

  /** Even so short a park saves CPU, because it sleeps through most of the margin. */
  private static final long SHORTEST_PARK_NANOS = 1_000;

  /** More than a scheduler's tick, which is 4 ms on common Linux kernels. */
  private static final long CONTENDED_LEAD_NANOS = 4_500_000;

  /** A wake-up this far past the margin was held by the scheduler, not the timer. */
  private static final long HELD_NANOS = 600_000;

  /** Each held wake-up is remembered for this many waits; several together mean contention. */
  private static final int WAITS_PER_HOLD = 70;

  private static final int CONTENDED_MEMORY = 100;
  private static final int LONGEST_MEMORY = 500;

  private static final long NANOS_BETWEEN_TRIALS = 1_000_000_000;

  /** Good trials in a row that overrule what was learnt. */
  private static final int TRIALS_TO_CONVINCE = 4;

  private final LoopClock clock;
  private final WaitStrategy park;
  private final WaitStrategy spin;
  private final OversleepWindow oversleeps = new OversleepWindow();

  private long marginNanos = oversleeps.marginNanos;
  private long lastRemainingNanos;
  private long lastParkEndedAtNanos;

  /** Of the last park that ran its course; negative if there is none to learn from. */
  private long oversleepNanos = -1;

  private int holdMemory;
  private int goodTrials;

  AdaptiveWait() {
    this(System::nanoTime, LockSupport::parkNanos, remainingNanos -> Thread.onSpinWait());
  }

  AdaptiveWait(LoopClock clock, WaitStrategy park, WaitStrategy spin) {
    this.clock = clock;
    this.park = park;
    this.spin = spin;
    lastParkEndedAtNanos = clock.nanoTime();
  }

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    boolean newWait = remainingNanos > lastRemainingNanos;
    lastRemainingNanos = remainingNanos;
    // Learning waits until now: right after the last park, it would eat into the margin.
    if (newWait && oversleepNanos >= 0) {
      oversleeps.add(oversleepNanos);
      oversleepNanos = -1;
      marginNanos = oversleeps.marginNanos;
      holdMemory -= holdMemory > 0 ? 1 : 0;
    }
    if (remainingNanos - marginNanos >= SHORTEST_PARK_NANOS) {
      parkTowards(remainingNanos);
    } else if (newWait
        && (goodTrials > 0 || clock.nanoTime() - lastParkEndedAtNanos >= NANOS_BETWEEN_TRIALS)) {
      runTrial(remainingNanos);
    } else {
      spin.idle(remainingNanos);
    }
  }

  private void parkTowards(long remainingNanos) throws InterruptedException {
    long leadNanos = (long) (FIRST_PARK_LEAD * (double) marginNanos);
    if (holdMemory > CONTENDED_MEMORY
        && remainingNanos - leadNanos > CONTENDED_LEAD_NANOS + SHORTEST_FIRST_PARK_NANOS) {
      leadNanos += CONTENDED_LEAD_NANOS;
    } else if (remainingNanos - leadNanos < SHORTEST_FIRST_PARK_NANOS) {
      leadNanos = marginNanos;
    }
    long overslept = parkFor(remainingNanos - leadNanos);
    if (overslept >= 0) {
      oversleepNanos = overslept;
    }
    if (overslept > marginNanos + HELD_NANOS && holdMemory < LONGEST_MEMORY) {
      holdMemory += WAITS_PER_HOLD;
    }
  }

  private void runTrial(long remainingNanos) throws InterruptedException {
    long overslept = parkFor(Math.max(1, remainingNanos / 4));
    goodTrials = overslept < remainingNanos / 2 ? goodTrials + 1 : 0;
    if (goodTrials == TRIALS_TO_CONVINCE) {
      goodTrials = 0;
      oversleeps.restartAt(remainingNanos / 2);
      marginNanos = oversleeps.marginNanos;
    }
  }

  /**
   * Returns the oversleep; a negative one is an early wake-up, and says nothing about the timer.
   */
  private long parkFor(long nanos) throws InterruptedException {
    long before = clock.nanoTime();
    park.idle(nanos);
    lastParkEndedAtNanos = clock.nanoTime();
    long sleptNanos = lastParkEndedAtNanos - before;
    lastRemainingNanos -= sleptNanos;
    return sleptNanos - nanos;
  }
}
