package dev.loopsmith.runtime.time;

/**
 * Turns a frame's time into steps. A frame calls {@link #beginFrame}, then {@link #takeInstant}
 * while {@link #isInstantDue}, then {@link #draw}. Game time is in nanoseconds, as doubles so that
 * a step need not be a whole number of them.
 */
public final class Timeline {
  public static final int MAIN_RATE = 0;

  /** Beyond its period, a frame updates for the lag limit, but never for longer than this. */
  private static final double LONGEST_CATCH_UP_NANOS = 250e6;

  private final PacedTime paced;
  private final ScaledTime scaled;
  private final SteppedTime stepped;

  /** The game time that this frame shows. */
  private double horizonNanos;

  /** How far its steps may go: the horizon, unless it was cut short or is single-stepping. */
  private double limitNanos;

  private double mainStepsLeft;

  /** Makes a timeline for these rates, of which the first is the main one. */
  public Timeline(Policy policy, PacedTime paced, double[] perSecond) {
    this.paced = paced;
    scaled = paced.scaled();
    stepped = new SteppedTime(policy, perSecond);
  }

  /** Makes a copy that goes on by itself from the same point. */
  public Timeline(Timeline other) {
    paced = new PacedTime(other.paced);
    scaled = paced.scaled();
    stepped = new SteppedTime(other.stepped);
    horizonNanos = other.horizonNanos;
    limitNanos = other.limitNanos;
    mainStepsLeft = other.mainStepsLeft;
  }

  /** Starts a new timeline at this tick. */
  public void skipTo(long tick) {
    if (tick > 0) {
      stepped.skipTo(tick);
      horizonNanos = main().reachedNanos();
      limitNanos = horizonNanos;
      scaled.grant(horizonNanos);
    }
  }

  /** Changes the main rate, starting from its last step. Earned time is kept. */
  public void setUpdatesPerSecond(double perSecond) {
    if (perSecond != main().perSecond()) {
      double ratio = perSecond / main().perSecond();
      double setBackNanos = main().setRate(perSecond);
      paced.rateLag().add(setBackNanos, ratio, main());
      horizonNanos -= setBackNanos;
      limitNanos -= setBackNanos;
    }
  }

  /**
   * Takes in a frame's time.
   *
   * @param periodNanos the longer of the step and the frame period
   * @param referenceNanos a reading of the clock to follow, or {@link PacedTime#NO_REFERENCE}
   */
  public void beginFrame(Stretch realTime, double periodNanos, double referenceNanos) {
    Stretch time = paced.followed(realTime, referenceNanos, periodNanos);
    paced.rateLag().makeUp(time.gameNanos(), scaled.maxLagNanos(), main());
    double stepNanos = main().stepNanos();
    // Steps that a pause or a new rate left over are not late, so they use up no skips.
    double heldNanos = scaled.hasBacklog() ? 0 : paced.nowNanos() - main().reachedNanos();
    double stepsOnTime = Math.max(1, Math.ceil(periodNanos * time.speed() / stepNanos - 1e-6));
    mainStepsLeft =
        stepped.policy().mostSteps(stepsOnTime) + Math.max(0, Math.floor(heldNanos / stepNanos));
    double frameNanos = paced.earn(time, periodNanos);
    // What is left of a frame with a pause in it says nothing of the cadence.
    horizonNanos =
        stepped.policy().horizon(paced.nowNanos(), time.pausedNanos() > 0 ? 0 : frameNanos, main());
    limitNanos = horizonNanos;
  }

  /** Makes one main step due without any real time, for single steps and unlimited speed. */
  public void grantStep() {
    limitNanos = stepped.grantedEndNanos();
    scaled.grant(limitNanos - main().reachedNanos());
    horizonNanos += limitNanos - main().reachedNanos();
    mainStepsLeft = Double.POSITIVE_INFINITY;
  }

  /** Leaves the steps that are due to later frames, as lateness. */
  public void cutFrameShort() {
    scaled.leaveBacklog(horizonNanos - stepped.instantNanos());
    limitNanos =
        stepped.policy().stepsInEveryFrame() ? stepped.instantNanos() : main().reachedNanos();
  }

  /** Makes the next measured step end here, as a recorded one did; infinity for no step. */
  public void setRecordedEnd(double endNanos) {
    stepped.setRecordedEnd(endNanos);
  }

  public boolean isMainStepNext() {
    return stepped.isMainStepNext(limitNanos);
  }

  public boolean isInstantDue() {
    return SteppedTime.isAtOrBefore(stepped.nextInstantNanos(limitNanos), limitNanos);
  }

  /** Returns whether the next instant would be one more main step than a frame may have. */
  public boolean isOutOfSteps() {
    return mainStepsLeft <= 0 && isMainStepNext();
  }

  /** Takes the steps that end at the next instant, for good, and marks their rates in the array. */
  public void takeInstant(boolean[] steppedRates) {
    stepped.takeInstant(limitNanos, steppedRates);
    if (steppedRates[MAIN_RATE]) {
      mainStepsLeft--;
    }
  }

  /** Works out each rate's alpha, once the frame's steps are over. */
  public void draw() {
    stepped.drawAt(horizonNanos);
  }

  public double alpha(int rate) {
    return rate == MAIN_RATE ? stepped.policy().alpha(main()) : stepped.rate(rate).alpha();
  }

  public Steps rate(int index) {
    return stepped.rate(index);
  }

  public Steps main() {
    return stepped.rate(MAIN_RATE);
  }

  /** Returns the longest that a frame may be and lose no time. */
  public double allowanceNanos(double periodNanos) {
    return periodNanos + scaled.maxLagNanos();
  }

  /** Returns the real time after which a frame stops updating. */
  public double updateBudgetNanos(double periodNanos) {
    return periodNanos + Math.min(scaled.maxLagNanos(), LONGEST_CATCH_UP_NANOS);
  }

  public int mostUnlimitedSteps() {
    return stepped.policy().mostUnlimitedSteps();
  }

  public long mainSteps() {
    return stepped.mainSteps();
  }

  public long nextTick() {
    return stepped.nextTick();
  }

  public long mainStepsDue() {
    return stepped.policy().stepsDue(main(), horizonNanos);
  }

  public int rateCount() {
    return stepped.rateCount();
  }

  public double gameNanos() {
    return stepped.playedNanos();
  }

  /** Returns the factor by which following speeds the loop up. */
  public double pace() {
    return paced.pace();
  }

  public double referenceOffsetNanos() {
    return paced.referenceOffsetNanos();
  }

  public double droppedNanos() {
    return scaled.droppedNanos();
  }
}
