package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.time.Timeline;

/** Changes the rate of ticks, always between two instants. For the loop's thread. */
public final class MainRate {
  private final Grids grids;
  private final Timeline timeline;
  private final Controls controls;
  private final Lifecycle lifecycle;

  MainRate(Grids grids, Timeline timeline, Controls controls, Lifecycle lifecycle) {
    this.grids = grids;
    this.timeline = timeline;
    this.controls = controls;
    this.lifecycle = lifecycle;
  }

  /** Makes the change that a step or a caller from outside has asked for, if there is one. */
  public void takeAsked(boolean isPaced) {
    double present = grids.main().perSecond();
    double perSecond = controls.takeAskedRate(grids.askedRate());
    // A call from outside that overrules a step's counts too, even if it changes nothing.
    if (perSecond != present || grids.askedRate() != present) {
      set(perSecond, isPaced);
    }
  }

  /**
   * Sets the rate from the last tick on.
   *
   * @param isPaced false before an instant that the pacing will not hear of
   */
  public void set(double perSecond, boolean isPaced) {
    grids.setRate(perSecond);
    if (isPaced) {
      timeline.changeRate(grids);
      controls.paceAt(perSecond);
    }
    lifecycle.supervisor().rateChanged(perSecond);
  }
}
