package dev.loopsmith.runtime.core.journal;

import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.core.time.Timeline;

/** The journal of a game that is being played: what is new comes from the loop's callers. */
public class LiveJournal extends Journal {
  public LiveJournal(PlayedState played, Timeline timeline, Controls controls) {
    super(played, timeline, controls);
  }

  @Override
  protected final boolean prepareNew() {
    double present = grids().main().perSecond();
    double perSecond = controls().takeAskedRate(grids().askedRate());
    // A call from outside that overrules a step's is logged too, even if it changes nothing.
    if (perSecond != present || grids().askedRate() != present) {
      changeRate(perSecond);
      rateChanged(perSecond);
    }
    return true;
  }

  protected void rateChanged(double perSecond) {}

  @Override
  public final double measuredEndNanos() {
    return UNDECIDED;
  }

  @Override
  protected void beginNewTick(long tick) {
    addSentInputs(tick);
  }

  @Override
  protected boolean beginEnd(long tick, boolean delivers) {
    if (delivers) {
      addSentInputs(tick);
    }
    return delivers;
  }
}
