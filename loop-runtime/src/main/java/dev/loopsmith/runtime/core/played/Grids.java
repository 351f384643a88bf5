package dev.loopsmith.runtime.core.played;

import dev.loopsmith.Timing;

/**
 * The steps of every rate, taken one instant at a time. Their order depends only on where the ticks
 * end and the rate changes, so that a log of those two gives it again. Only the loop's thread moves
 * it.
 */
public final class Grids implements Saved {
  public static final int MAIN_RATE = 0;

  private final Timing timing;
  private final Grid[] rates;
  private long nextTick;

  /** The main rate that a tick has asked for; it starts before the next instant. */
  private double askedPerSecond;

  /** The last instant, if only other rates stepped at it and the main rate is unchanged since. */
  private double passedNanos = Double.NaN;

  /** Starts at this tick, with every rate on the grid that it would have from tick 0. */
  public Grids(Timing timing, double[] perSecond, long firstTick) {
    this.timing = timing;
    nextTick = firstTick;
    askedPerSecond = perSecond[MAIN_RATE];
    rates = new Grid[perSecond.length];
    for (int rate = 0; rate < rates.length; rate++) {
      rates[rate] = new Grid(perSecond[rate]);
      if (firstTick > 0) {
        rates[rate].skipTo((double) firstTick * main().stepNanos());
      }
    }
  }

  /** Times that differ only by a clock tick or by rounding are one instant. */
  public static boolean isAtOrBefore(double nanos, double otherNanos) {
    return nanos <= lastOfInstant(otherNanos);
  }

  public static double lastOfInstant(double nanos) {
    return nanos + (0.999 + nanos * 1e-15);
  }

  public boolean isMeasured() {
    return timing == Timing.VARIABLE || timing == Timing.SEMI_FIXED;
  }

  /** Returns whether other rates have stepped since the last tick. */
  public boolean isBetweenTicks() {
    return !Double.isNaN(passedNanos);
  }

  /**
   * Returns where the next tick ends, if a measured one should end here. It cannot end at or before
   * an instant that has passed without it, since a replay would then run it first.
   */
  private double tickEndNanos(double measuredEndNanos) {
    if (!isMeasured()) {
      return main().endNanos(0);
    }
    return isBetweenTicks() && isAtOrBefore(measuredEndNanos, passedNanos)
        ? Math.nextUp(lastOfInstant(passedNanos))
        : measuredEndNanos;
  }

  public double nextInstantNanos(double measuredEndNanos) {
    double nextNanos = tickEndNanos(measuredEndNanos);
    for (int rate = MAIN_RATE + 1; rate < rates.length; rate++) {
      nextNanos = Math.min(nextNanos, rates[rate].endNanos(0));
    }
    return nextNanos;
  }

  public boolean isTickNext(double measuredEndNanos) {
    return isAtOrBefore(tickEndNanos(measuredEndNanos), nextInstantNanos(measuredEndNanos));
  }

  /** Takes the steps that end at the next instant, marks their rates, and returns its time. */
  public double takeInstant(double measuredEndNanos, boolean[] stepped) {
    double instantNanos = nextInstantNanos(measuredEndNanos);
    double tickEndNanos = tickEndNanos(measuredEndNanos);
    stepped[MAIN_RATE] = isAtOrBefore(tickEndNanos, instantNanos);
    passedNanos = stepped[MAIN_RATE] ? Double.NaN : instantNanos;
    if (stepped[MAIN_RATE]) {
      takeTick(tickEndNanos);
    }
    for (int rate = MAIN_RATE + 1; rate < rates.length; rate++) {
      stepped[rate] = isAtOrBefore(rates[rate].endNanos(0), instantNanos);
      if (stepped[rate]) {
        rates[rate].takeFixedStep();
      }
    }
    return instantNanos;
  }

  private void takeTick(double endNanos) {
    nextTick++;
    if (isMeasured()) {
      main()
          .takeMeasuredStep(
              endNanos,
              timing == Timing.VARIABLE ? Double.POSITIVE_INFINITY : 1 / main().perSecond());
    } else {
      main().takeFixedStep();
    }
  }

  public void askRate(double perSecond) {
    askedPerSecond = perSecond;
  }

  public double askedRate() {
    return askedPerSecond;
  }

  /** Settles the main rate from its last step on, whatever was asked. */
  public void setRate(double perSecond) {
    askedPerSecond = perSecond;
    if (perSecond != main().perSecond()) {
      main().setRate(perSecond);
      passedNanos = Double.NaN;
    }
  }

  /** Returns when a tick that has not begun will start, if they come at this rate from now on. */
  public double startNanosOf(double tick, double perSecond) {
    double ticks = tick - (double) nextTick;
    return isMeasured() || perSecond != main().perSecond()
        ? main().reachedNanos() + ticks * (1e9 / perSecond)
        : main().endNanos(ticks - 1);
  }

  /** Returns the first tick that has not begun. */
  public long nextTick() {
    return nextTick;
  }

  public Grid main() {
    return rates[MAIN_RATE];
  }

  public Grid rate(int index) {
    return rates[index];
  }

  public int rateCount() {
    return rates.length;
  }

  @Override
  public void transfer(Slots slots) {
    nextTick = slots.whole(nextTick);
    askedPerSecond = slots.real(askedPerSecond);
    passedNanos = slots.real(passedNanos);
    for (Grid rate : rates) {
      rate.transfer(slots);
    }
  }

  @Override
  public boolean mayChangeOutsideTicks() {
    return true;
  }
}
