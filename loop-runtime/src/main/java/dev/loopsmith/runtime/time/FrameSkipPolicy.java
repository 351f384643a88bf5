package dev.loopsmith.runtime.time;

/** Fixed steps, of which a late frame gets only so many more than a punctual one. */
final class FrameSkipPolicy extends FixedPolicy {
  private final int maxFrameSkips;

  FrameSkipPolicy(int maxFrameSkips, boolean smooth) {
    super(smooth);
    this.maxFrameSkips = maxFrameSkips;
  }

  @Override
  Policy copy() {
    return new FrameSkipPolicy(maxFrameSkips, smooth).withStateOf(this);
  }

  /** Skips are for lateness. Fast-forward and slow inactive frames owe several steps on time. */
  @Override
  double mostSteps(double stepsOnTime) {
    return Math.min(super.mostSteps(stepsOnTime), (1.0 + maxFrameSkips) * stepsOnTime);
  }

  @Override
  double alpha(Steps main) {
    return 1;
  }
}
