package dev.loopsmith.runtime.core.time;

/** One step a frame, as long as the frame. */
final class VariablePolicy implements Policy {
  @Override
  public double horizon(double nowNanos, double frameNanos, RateProgress main) {
    return nowNanos;
  }

  @Override
  public double measuredEnd(RateProgress main, double horizonNanos) {
    return horizonNanos - main.reachedNanos() < SHORTEST_STEP_NANOS ? NEVER : horizonNanos;
  }

  @Override
  public long ticksDue(RateProgress main, double horizonNanos) {
    return measuredEnd(main, horizonNanos) == NEVER ? 0 : 1;
  }

  @Override
  public boolean hasOneTickAFrame() {
    return true;
  }
}
