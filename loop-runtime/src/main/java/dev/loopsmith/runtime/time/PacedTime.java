package dev.loopsmith.runtime.time;

import org.jspecify.annotations.Nullable;

/**
 * Game time as a frame should see it: what real time has earned, bent toward any reference, less
 * what smoothing and a change of rate are holding back for now.
 */
public final class PacedTime {
  /** Stands for the reference when there is none, or following is suspended. */
  public static final double NO_REFERENCE = Double.NaN;

  private final ScaledTime scaled;
  private final RateLag rateLag;
  private final @Nullable Smoother smoother;
  private @Nullable Follower follower;

  public PacedTime(long maxLagMillis, boolean smoothFrames) {
    scaled = new ScaledTime(maxLagMillis);
    rateLag = new RateLag();
    smoother = smoothFrames ? new Smoother() : null;
  }

  PacedTime(PacedTime other) {
    scaled = new ScaledTime(other.scaled);
    rateLag = other.rateLag.copy();
    smoother = other.smoother == null ? null : other.smoother.copy();
    follower = other.follower == null ? null : other.follower.copy();
  }

  /** Returns what a frame earns, given its own time and a reading of the reference. */
  Stretch followed(Stretch time, double referenceNanos, double periodNanos) {
    if (Double.isNaN(referenceNanos)) {
      if (follower != null) {
        follower.suspend();
      }
      return time;
    }
    if (follower == null) {
      follower = new Follower();
    }
    double gapNanos = referenceNanos - scaled.earnedNanos() - scaled.droppedNanos();
    return follower.bend(time, gapNanos, periodNanos + scaled.maxLagNanos());
  }

  /** Takes in what a frame earns, and returns that as smoothing has changed it. */
  double earn(Stretch time, double periodNanos) {
    scaled.earn(time, periodNanos);
    if (smoother == null) {
      return time.gameNanos();
    }
    double owedNanos = smoother.owedNanos();
    smoother.add(time);
    return time.gameNanos() + owedNanos - smoother.owedNanos();
  }

  double nowNanos() {
    return scaled.earnedNanos() - rateLag.nanos() - (smoother == null ? 0 : smoother.owedNanos());
  }

  ScaledTime scaled() {
    return scaled;
  }

  RateLag rateLag() {
    return rateLag;
  }

  double pace() {
    return follower == null ? 1 : follower.pace();
  }

  double referenceOffsetNanos() {
    return follower == null ? 0 : follower.offsetNanos();
  }
}
