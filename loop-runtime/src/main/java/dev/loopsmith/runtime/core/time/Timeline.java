package dev.loopsmith.runtime.core.time;

import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.played.Grids;
import org.jspecify.annotations.Nullable;

/**
 * Works out how far each frame plays: what real time has earned, bent toward any reference, less
 * what smoothing and a change of rate hold back for now. It hears of each instant once, and not of
 * one that is run again. When the game jumps, it only moves along with it. Game time is in
 * nanoseconds, as doubles so that a step need not be a whole number of them.
 */
public final class Timeline {
  /** Stands for the reference when there is none, or following is suspended. */
  public static final double NO_REFERENCE = Double.NaN;

  /** Beyond its period, a frame updates for the lag limit, but never for longer than this. */
  private static final double LONGEST_CATCH_UP_NANOS = 250e6;

  private final Policy policy;
  private final ScaledTime scaled;
  private final RateLag rateLag = new RateLag();
  private final @Nullable Smoother smoother;
  private @Nullable Follower follower;

  private final RateProgress[] rates;
  private final RateProgress main;
  private final double startNanos;

  /** How far jumps have moved the game time, in all. */
  private double jumpedNanos;

  private double instantNanos;
  private long ticks;

  /** The game time that this frame shows. */
  private double horizonNanos;

  private double ticksLeft;

  public Timeline(
      Timing timing, int maxFrameSkips, long maxLagMillis, boolean smoothFrames, Grids start) {
    policy = Policy.of(timing, maxFrameSkips, smoothFrames);
    scaled = new ScaledTime(maxLagMillis);
    smoother = smoothFrames ? new Smoother() : null;
    rates = new RateProgress[start.rateCount()];
    for (int rate = 0; rate < rates.length; rate++) {
      rates[rate] = new RateProgress(start.rate(rate));
    }
    main = rates[Grids.MAIN_RATE];
    startNanos = main.reachedNanos();
    instantNanos = startNanos;
    grant(startNanos);
  }

  /**
   * Takes in a frame's time.
   *
   * @param periodNanos the longer of the step and the frame period
   * @param referenceNanos a reading of the clock to follow, or {@link #NO_REFERENCE}
   */
  public void beginFrame(Stretch realTime, double periodNanos, double referenceNanos) {
    Stretch time = followed(realTime, referenceNanos, periodNanos);
    rateLag.makeUp(time.gameNanos(), scaled.maxLagNanos(), main);
    double stepNanos = main.stepNanos();
    // Ticks that a pause or a new rate left over are not late, so they use up no skips.
    double heldNanos = scaled.hasBacklog() ? 0 : nowNanos() - main.reachedNanos();
    double ticksOnTime = Math.max(1, Math.ceil(periodNanos * time.speed() / stepNanos - 1e-6));
    ticksLeft = policy.mostTicks(ticksOnTime) + Math.max(0, Math.floor(heldNanos / stepNanos));
    double frameNanos = earn(time, periodNanos);
    // What is left of a frame with a pause in it says nothing of the cadence.
    horizonNanos = policy.horizon(nowNanos(), time.pausedNanos() > 0 ? 0 : frameNanos, main);
  }

  private Stretch followed(Stretch time, double referenceNanos, double periodNanos) {
    if (Double.isNaN(referenceNanos)) {
      if (follower != null) {
        follower.suspend();
      }
      return time;
    }
    if (follower == null) {
      follower = new Follower();
    }
    double gapNanos = referenceNanos - passedNanos();
    return follower.bend(time, gapNanos, allowanceNanos(periodNanos));
  }

  /** Drops all that was learnt of the reference, since another or none takes its place. */
  public void forgetReference() {
    follower = null;
  }

  /** Returns the game time that has been earned or dropped, which is what keeps to a reference. */
  public double passedNanos() {
    return scaled.earnedNanos() - jumpedNanos + scaled.droppedNanos();
  }

  /** Takes in what a frame earns, and returns that as smoothing has changed it. */
  private double earn(Stretch time, double periodNanos) {
    scaled.earn(time, periodNanos);
    if (smoother == null) {
      return time.gameNanos();
    }
    double owedNanos = smoother.owedNanos();
    smoother.add(time);
    policy.setLockedToDisplay(smoother.isLocked());
    return time.gameNanos() + owedNanos - smoother.owedNanos();
  }

  private double nowNanos() {
    return scaled.earnedNanos() - rateLag.nanos() - (smoother == null ? 0 : smoother.owedNanos());
  }

  /** Returns where a measured tick would end now; infinity if no time is left for one. */
  public double measuredEndNanos() {
    return policy.measuredEnd(main, horizonNanos);
  }

  public boolean isDue(double gameNanos) {
    return Grids.isAtOrBefore(gameNanos, horizonNanos);
  }

  /** Returns whether the frame has had as many ticks as it may. */
  public boolean isOutOfTicks() {
    return ticksLeft <= 0;
  }

  /**
   * Takes note of a new instant.
   *
   * @param earned false for single steps and unlimited speed, whose ticks no real time pays for
   */
  public void reach(double newInstantNanos, Grids grids, boolean[] stepped, boolean earned) {
    instantNanos = newInstantNanos;
    if (stepped[Grids.MAIN_RATE]) {
      ticks++;
      if (earned) {
        ticksLeft--;
      } else {
        grant(grids.main().reachedNanos() - main.reachedNanos());
      }
    }
    for (int rate = 0; rate < rates.length; rate++) {
      if (stepped[rate]) {
        rates[rate].stepTo(grids.rate(rate).reachedNanos());
      }
    }
  }

  private void grant(double gameNanos) {
    scaled.grant(gameNanos);
    horizonNanos += gameNanos;
  }

  /** Takes note of a new main rate. Earned time is kept. */
  public void changeRate(Grids grids) {
    double ratio = grids.main().perSecond() / main.perSecond();
    if (ratio != 1) {
      double setBackNanos = main.setRate(grids.main().perSecond());
      // Measured ticks are not drawn between, so there is no picture to keep from jumping.
      if (!grids.isMeasured()) {
        rateLag.add(setBackNanos, ratio, main);
        horizonNanos -= setBackNanos;
      }
    }
  }

  /** Goes on from where the grids now are, with as much time in hand as before. */
  public void jumpTo(Grids grids) {
    double nanos = grids.main().reachedNanos() - main.reachedNanos();
    jumpedNanos += nanos;
    instantNanos = grids.main().reachedNanos();
    grant(nanos);
    rateLag.shift(nanos);
    main.setRate(grids.main().perSecond());
    for (int rate = 0; rate < rates.length; rate++) {
      rates[rate].stepTo(grids.rate(rate).reachedNanos());
    }
  }

  /** Leaves the steps that are due to later frames, as lateness. */
  public void leaveBacklog() {
    scaled.leaveBacklog(horizonNanos - instantNanos);
  }

  /** Gives up the time of the ticks that are due. */
  public void dropDueTicks() {
    double nanos =
        Math.min((double) ticksDue() * main.stepNanos(), horizonNanos - main.reachedNanos());
    scaled.drop(nanos);
    horizonNanos -= nanos;
  }

  /** Works out each rate's alpha, once the frame's steps are over. */
  public void draw() {
    for (RateProgress rate : rates) {
      rate.drawAt(horizonNanos);
    }
  }

  public double alpha(int rate) {
    return rate == Grids.MAIN_RATE ? policy.alpha(main) : rates[rate].alpha();
  }

  /** Returns the longest that a frame may be and lose no time. */
  public double allowanceNanos(double periodNanos) {
    return periodNanos + scaled.maxLagNanos();
  }

  /** Returns the real time after which a frame stops updating. */
  public double updateBudgetNanos(double periodNanos) {
    return periodNanos + Math.min(scaled.maxLagNanos(), LONGEST_CATCH_UP_NANOS);
  }

  public boolean hasOneTickAFrame() {
    return policy.hasOneTickAFrame();
  }

  /** Returns how many ticks have been played, each counted once. */
  public long ticks() {
    return ticks;
  }

  public long ticksDue() {
    return policy.ticksDue(main, horizonNanos);
  }

  public double gameNanos() {
    return main.reachedNanos() - jumpedNanos - startNanos;
  }

  public double droppedNanos() {
    return scaled.droppedNanos();
  }

  /** Returns the factor by which following speeds the loop up. */
  public double pace() {
    return follower == null ? 1 : follower.pace();
  }

  /** Returns the real time for which game time has now been waiting for the reference. */
  public long heldByReferenceNanos() {
    return follower == null ? 0 : follower.waitedNanos();
  }

  public double referenceOffsetNanos() {
    return follower == null ? 0 : follower.offsetNanos();
  }
}
