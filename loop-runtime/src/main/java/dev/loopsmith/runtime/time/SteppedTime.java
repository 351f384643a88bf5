package dev.loopsmith.runtime.time;

/**
 * The game time that has been played, at the main rate and any others. It moves from one instant to
 * the next: a point at which a step of at least one rate ends.
 */
final class SteppedTime {
  private final Policy policy;

  /** The main rate first. */
  private final Steps[] rates;

  private double instantNanos;
  private long mainSteps;
  private long firstTick;

  /** Where a replay says that the next measured step ends; NaN while the policy decides. */
  private double recordedEndNanos = Double.NaN;

  private double startNanos;

  SteppedTime(Policy policy, double[] perSecond) {
    this.policy = policy;
    rates = new Steps[perSecond.length];
    for (int rate = 0; rate < rates.length; rate++) {
      rates[rate] = new Steps(perSecond[rate]);
    }
  }

  SteppedTime(SteppedTime other) {
    policy = other.policy.copy();
    rates = new Steps[other.rates.length];
    for (int rate = 0; rate < rates.length; rate++) {
      rates[rate] = new Steps(other.rates[rate]);
    }
    instantNanos = other.instantNanos;
    mainSteps = other.mainSteps;
    firstTick = other.firstTick;
    recordedEndNanos = other.recordedEndNanos;
    startNanos = other.startNanos;
  }

  /** Times that differ only by a clock tick or by rounding are one instant. */
  static boolean isAtOrBefore(double nanos, double otherNanos) {
    return nanos <= lastOfInstant(otherNanos);
  }

  static double lastOfInstant(double nanos) {
    return nanos + (0.999 + nanos * 1e-15);
  }

  /** Starts at this tick, with every rate on the grid that it would have from tick 0. */
  void skipTo(long tick) {
    firstTick = tick;
    instantNanos = (double) tick * rates[0].stepNanos();
    for (Steps rate : rates) {
      rate.skipTo(instantNanos);
    }
    startNanos = rates[0].reachedNanos();
  }

  void setRecordedEnd(double endNanos) {
    recordedEndNanos = endNanos;
  }

  /** Returns where a main step ends that is asked for, and not earned. */
  double grantedEndNanos() {
    return recordedEndNanos < Policy.NEVER
        ? recordedEndNanos
        : rates[0].reachedNanos() + rates[0].stepNanos();
  }

  private double mainEndNanos(double limitNanos) {
    if (Double.isNaN(recordedEndNanos)) {
      return policy.nextEnd(rates[0], limitNanos);
    }
    // A recorded sliver of a step must not pass as part of the instant before it.
    boolean spent = limitNanos - rates[0].reachedNanos() < Policy.SHORTEST_STEP_NANOS;
    return spent && recordedEndNanos > limitNanos ? Policy.NEVER : recordedEndNanos;
  }

  double nextInstantNanos(double limitNanos) {
    double nextNanos = mainEndNanos(limitNanos);
    for (int rate = 1; rate < rates.length; rate++) {
      nextNanos = Math.min(nextNanos, rates[rate].gridEndNanos());
    }
    return nextNanos;
  }

  boolean isMainStepNext(double limitNanos) {
    return isAtOrBefore(mainEndNanos(limitNanos), nextInstantNanos(limitNanos));
  }

  /** Takes the steps that end at the next instant, and marks their rates in the array. */
  void takeInstant(double limitNanos, boolean[] stepped) {
    instantNanos = nextInstantNanos(limitNanos);
    double mainEndNanos = mainEndNanos(limitNanos);
    stepped[0] = isAtOrBefore(mainEndNanos, instantNanos);
    if (stepped[0]) {
      policy.take(rates[0], mainEndNanos);
      mainSteps++;
    }
    for (int rate = 1; rate < rates.length; rate++) {
      stepped[rate] = isAtOrBefore(rates[rate].gridEndNanos(), instantNanos);
      if (stepped[rate]) {
        rates[rate].takeFixedStep();
      }
    }
  }

  void drawAt(double gameNanos) {
    for (Steps rate : rates) {
      rate.drawAt(gameNanos);
    }
  }

  Policy policy() {
    return policy;
  }

  Steps rate(int index) {
    return rates[index];
  }

  double instantNanos() {
    return instantNanos;
  }

  long nextTick() {
    return firstTick + mainSteps;
  }

  /** Returns the sum of the main steps that were taken. */
  double playedNanos() {
    return rates[0].reachedNanos() - startNanos;
  }

  int rateCount() {
    return rates.length;
  }

  long mainSteps() {
    return mainSteps;
  }
}
