package dev.loopsmith.runtime.time;

/** Every whole step that is due, with alpha for the rest. */
class FixedPolicy extends Policy {
  private final Cadence cadence = new Cadence();

  /** How far ahead of time the steps and the picture are, to keep the cadence. */
  private double bendNanos;

  @Override
  Policy copy() {
    return new FixedPolicy().withStateOf(this);
  }

  final Policy withStateOf(FixedPolicy other) {
    cadence.copyFrom(other.cadence);
    bendNanos = other.bendNanos;
    return this;
  }

  @Override
  final double horizon(double nowNanos, double frameNanos, Steps main) {
    double steps = cadence.steadySteps(frameNanos / main.stepNanos());
    double earlyNanos = main.reachedNanos() + steps * main.stepNanos() - nowNanos;
    boolean bent =
        steps > 0 && earlyNanos > 0 && earlyNanos < cadence.slackInSteps() * main.stepNanos();
    bendNanos = bent ? earlyNanos : 0;
    return nowNanos + bendNanos;
  }

  @Override
  final double nextEnd(Steps main, double limitNanos) {
    return main.gridEndNanos();
  }

  @Override
  final void take(Steps main, double endNanos) {
    main.takeFixedStep();
  }

  @Override
  final long stepsDue(Steps main, double horizonNanos) {
    double leftNanos = SteppedTime.lastOfInstant(horizonNanos) - main.reachedNanos();
    return leftNanos < main.stepNanos() ? 0 : (long) (leftNanos / main.stepNanos());
  }

  @Override
  double alpha(Steps main) {
    return main.alpha();
  }
}
