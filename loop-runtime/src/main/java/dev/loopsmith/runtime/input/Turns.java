package dev.loopsmith.runtime.input;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.runtime.core.played.Grid;
import dev.loopsmith.runtime.core.played.Grids;

/** Says whose turn it is to see edges in a loop, and keeps the edges of its frames. */
final class Turns {
  final FrameEdges frames;
  final Hands hands;

  private final Play play;
  private final Grids grids;

  Turns(Play play) {
    this.play = play;
    grids = play.played.grids();
    hands = Hands.of(play);
    frames = new FrameEdges(play);
  }

  int rateCount() {
    return grids.rateCount();
  }

  boolean isInFrameHook() {
    return !play.position.isInInstant() && !play.failures.areFramesOver();
  }

  /** Inputs, timers and changes of scene go with the main rate. */
  int currentRate() {
    boolean isUpdating = play.played.parts().clocks().isUpdating();
    return isUpdating && !play.failures.areFramesOver() ? play.stepper.rate() : Grids.MAIN_RATE;
  }

  /** Returns the number of the latest step of another rate than the main one. */
  long latestStep(int rate) {
    Grid grid = grids.rate(rate);
    return Numbers.round(grid.reachedNanos() / grid.stepNanos());
  }

  /** Returns the first step of another rate that comes with the tick under way, or after it. */
  long stepAfterInputs(int rate) {
    boolean stepsNow =
        Grids.isAtOrBefore(grids.main().reachedNanos(), grids.rate(rate).reachedNanos());
    return latestStep(rate) + (stepsNow ? 0 : 1);
  }
}
