package dev.loopsmith.runtime.core.time;

import dev.loopsmith.runtime.core.platform.Numbers;

/**
 * Notices when each frame lasts a whole number of steps but for noise, as under vsync, and says how
 * far a frame may be bent to keep that number.
 */
final class Cadence {
  /** The noise, in steps, that is forgiven at once; each steady frame adds as much again. */
  private static final double FIRST_SLACK = 0.1;

  private static final double MOST_SLACK = 0.35;

  /** Noise averages out. A mean error above this is another rate, which alpha shows better. */
  private static final double MOST_BIAS = 0.028;

  private double slack = FIRST_SLACK;
  private double bias;

  /** Returns the number of steps that a frame of this length should get, or 0 if it is unsteady. */
  double steadySteps(double frameInSteps) {
    if (frameInSteps < 0.5) {
      slack = FIRST_SLACK;
      return 0;
    }
    double steps = (double) Numbers.toLong(frameInSteps + 0.5);
    double noise = frameInSteps - steps;
    bias += (noise - bias) / 16;
    if (noise > slack || noise < -slack || bias > MOST_BIAS || bias < -MOST_BIAS) {
      slack = FIRST_SLACK;
      return 0;
    }
    if (slack < MOST_SLACK) {
      slack = Math.min(MOST_SLACK, slack + FIRST_SLACK);
    }
    return steps;
  }

  double slackInSteps() {
    return slack;
  }

  /** Returns whether several frames in a row have been steady. */
  boolean isSettled() {
    return slack == MOST_SLACK;
  }
}
