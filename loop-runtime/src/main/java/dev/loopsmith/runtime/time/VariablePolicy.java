package dev.loopsmith.runtime.time;

/** One step a frame, as long as the frame. */
final class VariablePolicy extends Policy {
  @Override
  Policy copy() {
    return this;
  }

  @Override
  double horizon(double nowNanos, double frameNanos, Steps main) {
    return nowNanos;
  }

  @Override
  double nextEnd(Steps main, double limitNanos) {
    return limitNanos - main.reachedNanos() < SHORTEST_STEP_NANOS ? NEVER : limitNanos;
  }

  @Override
  void take(Steps main, double endNanos) {
    main.takeMeasuredStep(endNanos, Double.POSITIVE_INFINITY);
  }

  @Override
  long stepsDue(Steps main, double horizonNanos) {
    return nextEnd(main, horizonNanos) == NEVER ? 0 : 1;
  }

  @Override
  int mostUnlimitedSteps() {
    return 1;
  }

  @Override
  boolean stepsInEveryFrame() {
    return true;
  }
}
