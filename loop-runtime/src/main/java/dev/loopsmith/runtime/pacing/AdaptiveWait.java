package dev.loopsmith.runtime.pacing;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.platform.Platform;
import dev.loopsmith.spi.WaitStrategy;
import java.util.concurrent.locks.LockSupport;

/**
 * Parks until just before the deadline, by a margin learnt from its own oversleep, then spins:
 * nearly a spin's precision for a small part of its CPU.
 *
 * <p>A long wait takes two parks. A core that has slept long wakes late and erratically; the short
 * park that follows is punctual, so the margin, and with it the spin, can be small.
 *
 * <p>When other processes keep the cores busy, the scheduler sometimes holds a wake-up until its
 * next tick, most often the first after a frame's work. While that keeps happening, each park
 * covers only half of what is left, so that the early ones can take the delay.
 *
 * <p>On a timer too coarse for the wait it can only spin, and a spin learns nothing. So it then
 * risks one frame a second on a trial park, to find out when the timer has got better.
 */
final class AdaptiveWait implements WaitStrategy {
  /** The first park ends this many margins before the deadline. */
  private static final double FIRST_PARK_LEAD = 3;

  /** Below this, a first park would be too short to be worth its CPU. */
  private static final long SHORTEST_FIRST_PARK_NANOS = 1_000_000;

  /** Even so short a park saves CPU, because it sleeps through most of the margin. */
  private static final long SHORTEST_PARK_NANOS = 1_000;

  /** A park that is over sooner never slept: the timer cut it down to nothing. */
  private static final long SHORTEST_SLEEP_NANOS = 10_000;

  /** A margin above this suggests a timer that ticks. */
  private static final long COARSE_NANOS = 250_000;

  /** Steps of this size spread evenly over 0 to 1. */
  private static final double GOLDEN_STEP = 0.618_033_988_7;

  /** More than a scheduler's tick, which is 4 ms on common Linux kernels. */
  private static final long CONTENDED_LEAD_NANOS = 6_000_000;

  /** A wake-up this far past the margin was held by the scheduler, not the timer. */
  private static final long HELD_NANOS = 600_000;

  /** Each held wake-up is remembered for this many waits; several together mean contention. */
  private static final int WAITS_PER_HOLD = 70;

  private static final int CONTENDED_MEMORY = 100;
  private static final int LONGEST_MEMORY = 500;

  private static final long NANOS_BETWEEN_TRIALS = 1_000_000_000;

  /** Good trials in a row that overrule what was learnt. */
  private static final int TRIALS_TO_CONVINCE = 8;

  private final LoopClock clock;
  private final WaitStrategy park;
  private final WaitStrategy spin;
  private final OversleepWindow oversleeps = new OversleepWindow();

  private long marginNanos = oversleeps.marginNanos;
  private long lastRemainingNanos;

  /** When a trial, or a park on a fine timer, last showed how the timer behaves. */
  private long lastCheckedAtNanos;

  /** Of the last park that ran its course; negative if there is none to learn from. */
  private long oversleepNanos = -1;

  private int holdMemory;
  private double dither;
  private int goodTrials;
  private long longestTrialNanos;

  AdaptiveWait() {
    this(System::nanoTime, LockSupport::parkNanos, remainingNanos -> Platform.spinHint());
  }

  AdaptiveWait(LoopClock clock, WaitStrategy park, WaitStrategy spin) {
    this.clock = clock;
    this.park = park;
    this.spin = spin;
    lastCheckedAtNanos = clock.nanoTime();
  }

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    boolean newWait = remainingNanos > lastRemainingNanos;
    lastRemainingNanos = remainingNanos;
    if (newWait) {
      learn();
    }
    if (remainingNanos - marginNanos >= SHORTEST_PARK_NANOS) {
      parkTowards(remainingNanos);
    } else if (newWait
        && (goodTrials > 0 || clock.nanoTime() - lastCheckedAtNanos >= NANOS_BETWEEN_TRIALS)) {
      runTrial(remainingNanos);
    } else {
      spin.idle(remainingNanos);
    }
  }

  /** Runs as the next wait begins: right after the last park, it would eat into the margin. */
  private void learn() {
    if (oversleepNanos >= 0) {
      oversleeps.add(oversleepNanos);
      oversleepNanos = -1;
      holdMemory -= holdMemory > 0 ? 1 : 0;
    }
    marginNanos = dithered(oversleeps.marginNanos);
  }

  /**
   * Frames in step with a ticking timer would always meet the same part of the tick, and learn too
   * small a margin. So some parks end earlier, to sample the rest of it.
   */
  private long dithered(long learntNanos) {
    if (learntNanos < COARSE_NANOS) {
      return learntNanos;
    }
    dither = (dither + GOLDEN_STEP) % 1;
    return learntNanos + (long) (Math.max(0, 1.5 * dither - 0.5) * (double) learntNanos);
  }

  private void parkTowards(long remainingNanos) throws InterruptedException {
    long leadNanos = (long) (FIRST_PARK_LEAD * (double) marginNanos);
    if (holdMemory > CONTENDED_MEMORY && remainingNanos / 2 > leadNanos) {
      leadNanos = Math.max(leadNanos, Math.min(remainingNanos / 2, CONTENDED_LEAD_NANOS));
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
    lastCheckedAtNanos = clock.nanoTime();
    long goodNanos = Math.min(remainingNanos / 2, marginNanos / 4);
    long overslept = parkFor(Math.max(1, remainingNanos / 16));
    longestTrialNanos =
        Math.max(goodTrials == 0 ? SHORTEST_SLEEP_NANOS : longestTrialNanos, overslept);
    goodTrials = overslept < goodNanos ? goodTrials + 1 : 0;
    if (goodTrials == TRIALS_TO_CONVINCE) {
      goodTrials = 0;
      oversleeps.restartAt(longestTrialNanos + longestTrialNanos / 4);
    }
  }

  /**
   * Returns the oversleep; a negative one is an early wake-up, and says nothing about the timer.
   */
  private long parkFor(long nanos) throws InterruptedException {
    long before = clock.nanoTime();
    park.idle(nanos);
    long sleptNanos = clock.nanoTime() - before;
    if (marginNanos < COARSE_NANOS) {
      lastCheckedAtNanos = before;
    }
    lastRemainingNanos -= sleptNanos;
    return sleptNanos < SHORTEST_SLEEP_NANOS ? -1 : sleptNanos - nanos;
  }
}
