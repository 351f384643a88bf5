package dev.loopsmith.runtime.core.time;

/** Fixed steps, of which a late frame gets only so many more than a punctual one. */
final class FrameSkipPolicy extends FixedPolicy {
  private final int maxFrameSkips;

  FrameSkipPolicy(int maxFrameSkips, boolean smooth) {
    super(smooth);
    this.maxFrameSkips = maxFrameSkips;
  }

  /** Skips are for lateness. Fast-forward and slow inactive frames owe several steps on time. */
  @Override
  public double mostTicks(double ticksOnTime) {
    return Math.min(super.mostTicks(ticksOnTime), (1.0 + maxFrameSkips) * ticksOnTime);
  }

  @Override
  public double alpha(RateProgress main) {
    return 1;
  }
}
