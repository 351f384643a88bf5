package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.played.TimerSet;
import dev.loopsmith.runtime.core.time.Timeline;

/** Where the loop is, for any thread to see. Only the loop's thread moves it. */
public final class Position implements TimerSet.Now {
  private final Grids grids;
  private final Timeline timeline;
  private final Controls controls;
  private final Alpha[] alphas;
  private volatile long tick;
  private volatile double startNanos;
  private volatile long ticksBehind;
  private volatile double frameSeconds;

  /** Not volatile: it is only read from outside once it has stood still for long. */
  private OverrunCause phase = OverrunCause.TASKS;

  private boolean inInstant;
  private long frames;

  Position(Grids grids, Timeline timeline, Controls controls) {
    this.grids = grids;
    this.timeline = timeline;
    this.controls = controls;
    alphas = new Alpha[grids.rateCount()];
    for (int rate = 0; rate < alphas.length; rate++) {
      alphas[rate] = new Alpha();
    }
    reachNextTick();
    noteAlphas();
  }

  void enter(OverrunCause newPhase) {
    phase = newPhase;
  }

  void beginFrame(long sinceLastNanos) {
    frames++;
    frameSeconds = (double) sinceLastNanos / 1e9;
    noteTicksBehind();
  }

  public boolean hasHadFrame() {
    return frames > 0;
  }

  /** Returns how many frames have begun. */
  public long frames() {
    return frames;
  }

  void beginInstant(boolean isTick) {
    inInstant = true;
    if (isTick) {
      noteTicksBehind();
    }
  }

  void endInstant() {
    inInstant = false;
  }

  public boolean isInInstant() {
    return inInstant;
  }

  private void noteTicksBehind() {
    long behind = timeline.ticksDue();
    if (behind != ticksBehind) {
      ticksBehind = behind;
    }
  }

  public void reachNextTick() {
    startNanos = grids.main().reachedNanos();
    tick = grids.nextTick();
  }

  /** Goes on from the frame's steps to its drawing. */
  void draw() {
    timeline.draw();
    noteAlphas();
    phase = OverrunCause.RENDERING;
  }

  private void noteAlphas() {
    for (int rate = 0; rate < alphas.length; rate++) {
      alphas[rate].value = timeline.alpha(rate);
    }
  }

  @Override
  public long tick() {
    return tick;
  }

  @Override
  public double startNanos() {
    return startNanos;
  }

  @Override
  public double reachedNanos() {
    return Numbers.rint(startNanos) * (1 + 1e-15);
  }

  /** A step sees no rate that another thread has only just asked for, as a replay would not. */
  @Override
  public double startNanosOf(double laterTick) {
    return grids.startNanosOf(
        laterTick, inInstant ? grids.askedRate() : controls.updatesPerSecond());
  }

  public OverrunCause phase() {
    return phase;
  }

  long ticksBehind() {
    return ticksBehind;
  }

  double frameSeconds() {
    return frameSeconds;
  }

  double alphaOf(int rate) {
    return alphas[rate].value;
  }

  /** An update's own rate comes first, in case the main rate is the same for now. */
  int rateOf(double perSecond) {
    for (int rate = Grids.MAIN_RATE + 1; rate < alphas.length; rate++) {
      if (isSame(perSecond, grids.rate(rate).perSecond())) {
        return rate;
      }
    }
    if (perSecond == LoopConfig.MATCH_UPDATES
        || isSame(perSecond, controls.updatesPerSecond())
        || isSame(perSecond, grids.askedRate())) {
      return Grids.MAIN_RATE;
    }
    StringBuilder rates = new StringBuilder().append(controls.updatesPerSecond());
    for (int rate = Grids.MAIN_RATE + 1; rate < alphas.length; rate++) {
      rates.append(", ").append(grids.rate(rate).perSecond());
    }
    throw Checks.refusal("perSecond", perSecond, "one of the loop's rates: " + rates);
  }

  private static boolean isSame(double one, double other) {
    // Under TeaVM, a comparison with NaN can come out true.
    return !Double.isNaN(one) && Math.abs(one - other) <= other * 1e-12;
  }

  private static final class Alpha {
    volatile double value;
  }
}
