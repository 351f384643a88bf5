package dev.loopsmith.runtime.time;

import dev.loopsmith.Timing;
import java.util.concurrent.TimeUnit;

/** One sequence of steps along game time, and the step that it took last. Times are nanoseconds. */
public final class Lane {
  private final int index;
  final LaneSpec spec;
  private final boolean measured;
  private final boolean sliced;

  double stepNanos;
  private double stepSeconds;

  // A fixed step ends at origin + count * step, which cannot drift as a running sum would.
  private double origin;
  private double count;

  private double startedAt;
  double reached;
  double dueAt;

  Lane(int index, LaneSpec spec, Timing timing, double mainPerSecond) {
    this.index = index;
    this.spec = spec;
    this.sliced = spec.isMain() && timing == Timing.SEMI_FIXED;
    this.measured = sliced || (spec.isMain() && timing == Timing.VARIABLE);
    setRate(spec.isMain() ? mainPerSecond : spec.perSecond());
  }

  /** Returns the lane's position in the list that the timeline was made from. */
  public int index() {
    return index;
  }

  /** Returns the length of the last step. */
  public double seconds() {
    if (!measured) {
      return stepSeconds;
    }
    return sliced ? Math.min(measuredNanos() / 1e9, stepSeconds) : measuredNanos() / 1e9;
  }

  /** Returns the length of the last step in a unit. */
  public double in(TimeUnit unit) {
    if (unit == TimeUnit.SECONDS) {
      return seconds();
    }
    return (measured ? measuredNanos() : stepNanos) / (double) unit.toNanos(1);
  }

  /** Returns how many boundaries of a unit the last step crossed, which carries the remainder. */
  public long whole(TimeUnit unit) {
    double unitNanos = (double) unit.toNanos(1);
    return (long)
        (Math.floor(Math.rint(reached) / unitNanos) - Math.floor(Math.rint(startedAt) / unitNanos));
  }

  private double measuredNanos() {
    return reached - startedAt;
  }

  void setRate(double perSecond) {
    stepNanos = 1e9 / perSecond;
    stepSeconds = 1 / perSecond;
    origin = reached;
    count = 1;
    dueAt = measured ? Double.POSITIVE_INFINITY : origin + stepNanos;
  }

  /** Tells a lane of measured steps where this frame's game time ends. */
  void aimAt(double horizon) {
    if (!measured) {
      return;
    }
    double left = horizon - reached;
    if (left < 0.5) {
      dueAt = Double.POSITIVE_INFINITY;
    } else {
      dueAt = sliced && left > stepNanos ? reached + stepNanos : horizon;
    }
  }

  void takeStep(double horizon) {
    startedAt = reached;
    reached = dueAt;
    if (measured) {
      aimAt(horizon);
    } else {
      dueAt = origin + ++count * stepNanos;
    }
  }

  void undoStep() {
    dueAt = reached;
    reached = startedAt;
    count--;
  }
}
