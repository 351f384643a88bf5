package dev.loopsmith.runtime.core.time;

/** One step a frame, as long as the frame. */
final class VariablePolicy extends Policy {
  @Override
  double horizon(double nowNanos, double frameNanos, RateProgress main) {
    return nowNanos;
  }

  @Override
  double measuredEnd(RateProgress main, double horizonNanos) {
    return horizonNanos - main.reachedNanos() < SHORTEST_STEP_NANOS ? NEVER : horizonNanos;
  }

  @Override
  long ticksDue(RateProgress main, double horizonNanos) {
    return measuredEnd(main, horizonNanos) == NEVER ? 0 : 1;
  }

  @Override
  boolean hasOneTickAFrame() {
    return true;
  }
}
