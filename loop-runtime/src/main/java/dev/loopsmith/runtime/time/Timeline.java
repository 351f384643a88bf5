package dev.loopsmith.runtime.time;

import dev.loopsmith.Timing;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Turns elapsed time into steps, in game-time order across any number of lanes.
 *
 * <p>A frame calls {@link #beginFrame}, then {@link #takeStep} while {@link #isStepDue}. All times
 * are nanoseconds, as doubles so that a step need not be a whole number of them.
 */
public final class Timeline {
  private static final Comparator<Lane> AT_ONE_INSTANT =
      Comparator.<Lane>comparingInt(lane -> lane.spec.order())
          .thenComparingDouble(lane -> lane.stepNanos);

  private final Timing timing;
  private final int maxFrameSkips;
  private final LagLimit lagLimit;
  private final Cadence cadence = new Cadence();
  private final Lane[] lanes;
  private final Lane main;

  /** The game time that real time has paid for. */
  private final Total earned = new Total();

  /** How far this frame's steps may go: the earned time, bent a little to keep the cadence. */
  private double horizon;

  private double undoneNanos;
  private double stepsPerNano;
  private double stepsLeftInFrame = Double.POSITIVE_INFINITY;
  private Lane current;
  private Lane next;
  private long mainSteps;

  /** Makes a timeline; if no lane follows the main rate, one is added after the others. */
  public Timeline(
      Timing timing,
      double updatesPerSecond,
      long maxLagMillis,
      int maxFrameSkips,
      List<LaneSpec> laneSpecs) {
    this.timing = timing;
    this.maxFrameSkips = maxFrameSkips;
    this.lagLimit = new LagLimit(maxLagMillis);
    List<LaneSpec> specs = new ArrayList<>(laneSpecs);
    if (specs.stream().noneMatch(LaneSpec::isMain)) {
      specs.add(LaneSpec.MAIN);
    }
    lanes = new Lane[specs.size()];
    Arrays.setAll(lanes, i -> new Lane(i, specs.get(i), timing, updatesPerSecond));
    main = Arrays.stream(lanes).filter(lane -> lane.spec.isMain()).findFirst().orElseThrow();
    current = main;
    next = main;
    setUpdatesPerSecond(updatesPerSecond);
  }

  /** Changes the main rate, starting from its last step. Earned time is kept. */
  public void setUpdatesPerSecond(double updatesPerSecond) {
    for (Lane lane : lanes) {
      if (lane.spec.isMain()) {
        lane.setRate(updatesPerSecond);
      }
    }
    stepsPerNano = updatesPerSecond / 1e9;
    Arrays.sort(lanes, AT_ONE_INSTANT);
    aimAt(horizon);
  }

  /**
   * Takes in a frame's time.
   *
   * @param realNanos the unpaused real time since the previous frame
   * @param gameNanos the same, scaled by speed
   * @param periodNanos the longer of the step and the frame period
   */
  public void beginFrame(double realNanos, double gameNanos, double periodNanos) {
    if (timing == Timing.FRAME_SKIP) {
      stepsLeftInFrame = stepsAllowed(realNanos <= 0 ? 0 : periodNanos * gameNanos / realNanos);
    }
    earned.add(gameNanos - lagLimit.drop(realNanos, gameNanos, undoneNanos, periodNanos));
    if (realNanos > 0) {
      undoneNanos = 0;
    }
    aimAt(timing == Timing.VARIABLE ? earned.value() : steadied(earned.value(), gameNanos));
  }

  /**
   * Skips are for lateness. Fast-forward and slow inactive frames owe several steps even when on
   * time, and so does a frame after the rate has risen.
   */
  private double stepsAllowed(double gameNanosOnTime) {
    double stepsOnTime = Math.max(1, Math.ceil(gameNanosOnTime * stepsPerNano - 1e-6));
    double stepsAlreadyDue =
        undoneNanos > 0 ? 0 : Math.floor((earned.value() - main.reached) * stepsPerNano);
    return (1.0 + maxFrameSkips) * stepsOnTime + Math.max(0, stepsAlreadyDue);
  }

  private double steadied(double end, double gameNanos) {
    double steps = cadence.steadySteps(gameNanos * stepsPerNano);
    if (steps == 0) {
      return end;
    }
    double steadyEnd = main.reached + steps * main.stepNanos;
    // A fixed step may come a little early; a sliver of a slice waits for the next frame.
    double bend = timing == Timing.SEMI_FIXED ? end - steadyEnd : steadyEnd - end;
    double slack =
        timing == Timing.SEMI_FIXED && !cadence.isSettled()
            ? 1000
            : cadence.slackInSteps() * main.stepNanos;
    return bend > 0 && bend < slack ? steadyEnd : end;
  }

  /**
   * Returns how much more game time would change nothing but alpha, if it came in frames of under
   * half a step and the last frame was one too.
   */
  public double gameNanosToSpare() {
    return timing == Timing.FIXED && undoneNanos == 0
        ? Math.min(main.stepNanos / 2, next.dueAt * (1 - 2e-15) - earned.value()) - 2
        : 0;
  }

  /** Stands in for {@link #beginFrame}, for time within {@link #gameNanosToSpare}. */
  public void beginBriefFrame(double gameNanos) {
    earned.add(gameNanos);
  }

  /** Makes one main step due without any real time, for single steps and unlimited speed. */
  public void grantStep() {
    earned.add(main.stepNanos);
    stepsLeftInFrame = Double.POSITIVE_INFINITY;
    aimAt(main.reached + main.stepNanos);
  }

  /**
   * Leaves the steps that are due to later frames, as lateness. {@code VARIABLE} still gets its one
   * update, up to the last step that another lane took.
   */
  public void giveUpFrame() {
    undoneNanos = Math.max(0, earned.value() - current.reached);
    if (timing == Timing.VARIABLE) {
      aimAt(current.reached);
    } else {
      horizon = current.reached;
    }
  }

  private void aimAt(double newHorizon) {
    horizon = newHorizon;
    if (lanes.length == 1) {
      main.aimAt(newHorizon);
      return;
    }
    for (Lane lane : lanes) {
      lane.aimAt(newHorizon);
    }
    findNext();
  }

  private void findNext() {
    next = lanes[0];
    for (Lane lane : lanes) {
      if (!isAtOrBefore(next.dueAt, lane.dueAt)) {
        next = lane;
      }
    }
  }

  /** Times that differ only by a clock tick or by rounding are one instant. */
  private static boolean isAtOrBefore(double time, double other) {
    return time <= other + (0.999 + other * 1e-15);
  }

  public boolean isStepDue() {
    return isAtOrBefore(next.dueAt, horizon);
  }

  /** Returns whether another lane's step ends where the last step did. The two are never parted. */
  public boolean isInstantUnfinished() {
    return next != current && isAtOrBefore(next.dueAt, current.reached) && isStepDue();
  }

  /** Returns whether the next step would be more than {@code FRAME_SKIP} allows in a frame. */
  public boolean isOutOfSkips() {
    return stepsLeftInFrame <= 0 && isAtOrBefore(main.dueAt, next.dueAt);
  }

  public void takeStep() {
    current = next;
    current.takeStep(horizon);
    if (current == main) {
      mainSteps++;
      stepsLeftInFrame--;
    }
    if (lanes.length > 1) {
      findNext();
    }
  }

  /** Makes the step just taken due again. */
  public void undoStep() {
    current.undoStep();
    next = current;
    if (current == main) {
      mainSteps--;
      stepsLeftInFrame++;
    }
  }

  /** Returns the lane that took the last step. */
  public Lane lane() {
    return current;
  }

  public double alpha() {
    if (timing != Timing.FIXED) {
      return 1;
    }
    double progress = (earned.value() - main.reached) * stepsPerNano;
    return progress < 0 ? 0 : progress > 1 ? 1 : progress;
  }

  /** Returns the real time after which a frame should stop updating. */
  public double updateBudgetNanos(double periodNanos) {
    return lagLimit.allowanceNanos(periodNanos);
  }

  public long mainSteps() {
    return mainSteps;
  }

  public double gameNanos() {
    return main.reached;
  }

  public double droppedNanos() {
    return lagLimit.droppedNanos();
  }
}
