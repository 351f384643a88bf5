package dev.loopsmith.runtime.core.pacing;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.platform.Platform;
import dev.loopsmith.runtime.core.platform.SystemClock;
import dev.loopsmith.spi.WaitStrategy;

/**
 * Parks until just before the deadline, then spins within a budget; on busy cores it takes short
 * naps instead. It probes for those and for a timer with ticks, since late wake-ups tell neither
 * from a noisy hypervisor. For one thread.
 */
public class AdaptiveWait implements WaitStrategy {
  // The budget, 0.6% of a core at 60 Hz. With more left it naps, however late a nap may be.
  private static final long MOST_SPIN_NANOS = 100_000;
  // What a park usually leaves. Parks differ by about this much, so few end too late.
  private static final long USUAL_SPIN_NANOS = 40_000;
  // Covers a tick of a millisecond, or the leeway that macOS takes with a long park.
  private static final long MOST_MARGIN_NANOS = 1_500_000;
  // The margin moves by this share: steady, yet it crosses its range in a second.
  private static final int MARGIN_STEPS = 16;
  // Where parks vary too widely for the budget, they leave this share of their lateness to a nap.
  private static final int SPREAD = 4;
  // With ticks a miss costs up to a tick, so the margin falls this many times more slowly.
  private static final int WAITS_PER_MISS = 80;
  // A scheduler lets a thread that keeps sleeping this briefly run ahead of the busy ones.
  private static final long BUSY_NAP_NANOS = 1_000_000;
  // Its memory is short, so a slow loop naps only for this last part of a wait.
  private static final long NAPPING_NANOS = 20_000_000;
  // Seldom enough to cost nothing, and often enough to follow a change within a second.
  private static final long NANOS_BETWEEN_PROBES = 250_000_000;
  // With ticks, a probe needs a wait of this many tiny sleeps. Failing one, it is as much rarer.
  private static final int PROBE_SLEEPS = 3;
  // A longer tiny sleep met a tick (Windows: 0.5 or 1 ms), and a longer yield lost the core.
  private static final long HELD_NANOS = 400_000;
  // Ticks further apart, such as a hidden window's 15.6 ms, are not worth spinning through.
  private static final long COARSE_TICK_NANOS = 3_000_000;
  // Linux passes over a yield or two. A taken one lasts a slice, so a shorter wait ends late.
  private static final int YIELDS = 3;
  private static final long SLICE_NANOS = 6_000_000;
  // Busy cores are believed for ever more probe times: yields hurt there, but the JIT may take just
  // one.
  private static final int[] BUSY_PROBES = {0, 1, 4, 16, 32};

  private final LoopClock clock;
  private final WaitStrategy park;

  // The last three tiny sleeps. The shortest counts, so that noise would have to hit them all.
  private final long[] tinyNanos = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MAX_VALUE};
  private long shortestNanos;
  private boolean seemedCoarse;
  private long probes;
  private long probedAtNanos;
  private long yieldedAtNanos;
  private int yieldsTaken;

  private long marginNanos = 2 * MOST_SPIN_NANOS;
  private boolean parked;
  // What was left of the wait when the last call returned. More than that means a new wait.
  private long leftNanos;

  public AdaptiveWait(WaitStrategy park) {
    this(SystemClock.INSTANCE, park);
  }

  /** For a model of a system, which also overrides the next two. */
  AdaptiveWait(LoopClock clock, WaitStrategy park) {
    this.clock = clock;
    this.park = park;
  }

  void spin() {
    Platform.spinHint();
  }

  @SuppressWarnings("ThreadPriorityCheck") // It only asks whether another thread wants the core.
  void offerCore() {
    Thread.yield();
  }

  @Override
  public void idle(long remainingNanos) throws InterruptedException {
    boolean newWait = remainingNanos > leftNanos;
    boolean ticks = shortestNanos > HELD_NANOS;
    if (parked) {
      // Judged only now, so that the margin leaves room for the caller's bookkeeping too.
      learnFrom(newWait ? 0 : remainingNanos, ticks);
      parked = false;
    }
    leftNanos = remainingNanos;
    if (Platform.isOnVirtualThread()) {
      sleep(remainingNanos); // A spin would hold up the other threads of its carrier.
    } else if (newWait && isProbeDue(ticks)) {
      probe(ticks);
    } else if (shortestNanos > COARSE_TICK_NANOS) {
      sleep(remainingNanos);
    } else if (remainingNanos
        <= (ticks ? Math.max(marginNanos, shortestNanos) : 0) + MOST_SPIN_NANOS) {
      spin(); // No nap is shorter than a tick, so there the budget is what the last one leaves.
    } else if (!ticks && (yieldsTaken > 0 || remainingNanos <= marginNanos)) {
      long napNanos = Math.min(remainingNanos - shortestNanos - MOST_SPIN_NANOS, BUSY_NAP_NANOS);
      sleep(Math.max(napNanos, remainingNanos - NAPPING_NANOS));
    } else {
      sleep(remainingNanos - marginNanos);
      parked = true;
    }
  }

  /** Takes what a long park left of its wait. How late a miss was does not count. */
  private void learnFrom(long sparedNanos, boolean ticks) {
    long stepNanos = Math.max(marginNanos, ticks ? 2 * shortestNanos : 0) / MARGIN_STEPS;
    if (ticks) {
      marginNanos += sparedNanos == 0 ? stepNanos : -stepNanos / WAITS_PER_MISS;
    } else if (sparedNanos <= marginNanos) {
      long wantedNanos = Math.max(USUAL_SPIN_NANOS, (marginNanos - shortestNanos) / SPREAD);
      marginNanos += sparedNanos > wantedNanos ? -stepNanos : stepNanos;
    }
    marginNanos = Math.max(USUAL_SPIN_NANOS, Math.min(MOST_MARGIN_NANOS, marginNanos));
  }

  private boolean isProbeDue(boolean ticks) {
    // One that finds a coarse timer is followed up at once, since spinning there is wasted.
    boolean hurts = ticks && leftNanos < PROBE_SLEEPS * shortestNanos && !seemedCoarse;
    int patience = hurts ? PROBE_SLEEPS : 1;
    return probes == 0 || clock.nanoTime() - probedAtNanos > patience * NANOS_BETWEEN_PROBES;
  }

  private void probe(boolean ticks) throws InterruptedException {
    probedAtNanos = clock.nanoTime();
    // Once the cores seem busy, a wait with no slice to spare is asked in only half as often.
    int believed = BUSY_PROBES[yieldsTaken] * (leftNanos > SLICE_NANOS ? 1 : 2);
    if (yieldsTaken == 0 || probedAtNanos - yieldedAtNanos >= believed * NANOS_BETWEEN_PROBES) {
      yieldedAtNanos = probedAtNanos;
      boolean couldNap = !ticks && leftNanos > BUSY_NAP_NANOS;
      long awayNanos = 0;
      for (int i = 0; i < YIELDS && awayNanos <= HELD_NANOS && couldNap; i++) {
        offerCore();
        awayNanos = clock.nanoTime() - probedAtNanos;
      }
      leftNanos -= awayNanos;
      yieldsTaken = awayNanos > HELD_NANOS ? Math.min(yieldsTaken + 1, BUSY_PROBES.length - 1) : 0;
    }
    // The first sleep ends on a tick, if there are any, so the second lasts whole ones.
    long nanos = sleep(0);
    seemedCoarse = nanos > COARSE_TICK_NANOS;
    tinyNanos[(int) (probes++ % tinyNanos.length)] = seemedCoarse ? nanos : sleep(0);
    shortestNanos = Math.min(tinyNanos[0], Math.min(tinyNanos[1], tinyNanos[2]));
  }

  /** Sleeps as briefly as the timer can, if not for longer, and returns how long that took. */
  private long sleep(long nanos) throws InterruptedException {
    long beforeNanos = clock.nanoTime();
    park.idle(Math.max(1, nanos));
    long sleptNanos = clock.nanoTime() - beforeNanos;
    leftNanos -= sleptNanos;
    return sleptNanos;
  }
}
