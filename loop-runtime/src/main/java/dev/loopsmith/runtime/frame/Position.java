package dev.loopsmith.runtime.frame;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.control.Checks;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.ticks.Timers;
import dev.loopsmith.runtime.time.Timeline;

/** Where the loop is, for any thread to see. Only the loop's thread moves it. */
public final class Position implements Timers.Now {
  private final Timeline timeline;
  private final Controls controls;
  private final Alpha[] alphas;
  private volatile long tick;
  private volatile double startNanos;
  private volatile long ticksBehind;
  private volatile double frameSeconds;

  /** Not volatile: it is only read from outside once it has stood still for long. */
  private OverrunCause phase = OverrunCause.TASKS;

  public Position(Timeline timeline, Controls controls) {
    this.timeline = timeline;
    this.controls = controls;
    alphas = new Alpha[timeline.rateCount()];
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
    frameSeconds = (double) sinceLastNanos / 1e9;
    noteTicksBehind();
  }

  void noteTicksBehind() {
    long behind = timeline.mainStepsDue();
    if (behind != ticksBehind) {
      ticksBehind = behind;
    }
  }

  void reachNextTick() {
    startNanos = timeline.main().reachedNanos();
    tick = timeline.nextTick();
  }

  void noteAlphas() {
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
  public double stepNanos() {
    return 1e9 / controls.updatesPerSecond();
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

  double alpha() {
    return alphas[Timeline.MAIN_RATE].value;
  }

  /** An update's own rate comes first, in case the main rate is the same for now. */
  double alpha(double perSecond) {
    for (int rate = Timeline.MAIN_RATE + 1; rate < alphas.length; rate++) {
      if (isSame(perSecond, timeline.rate(rate).perSecond())) {
        return alphas[rate].value;
      }
    }
    if (perSecond == LoopConfig.MATCH_UPDATES || isSame(perSecond, controls.updatesPerSecond())) {
      return alpha();
    }
    StringBuilder rates = new StringBuilder().append(controls.updatesPerSecond());
    for (int rate = Timeline.MAIN_RATE + 1; rate < alphas.length; rate++) {
      rates.append(", ").append(timeline.rate(rate).perSecond());
    }
    throw Checks.refusal("perSecond", perSecond, "one of the loop's rates: " + rates);
  }

  private static boolean isSame(double asked, double perSecond) {
    return Math.abs(asked - perSecond) <= perSecond * 1e-12;
  }

  private static final class Alpha {
    volatile double value;
  }
}
