package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopPartTime;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.played.PartClock;

/** The game's view of one part's clock and its timers. */
final class PartTime extends GameTime implements LoopPartTime {
  private final PartClock clock;

  PartTime(Play play, PartClock clock) {
    super(play, clock.ownTimers());
    this.clock = clock;
  }

  @Override
  double alphaOf(int rate) {
    return clock.isStill(rate) ? 1 : super.alphaOf(rate);
  }

  @Override
  public void pause() {
    checkCaller("A part", "was paused");
    clock.setPaused(true);
  }

  @Override
  public void resume() {
    checkCaller("A part", "was resumed");
    clock.setPaused(false);
  }

  @Override
  public boolean isPaused() {
    return clock.isPaused();
  }

  @Override
  public void setSpeed(double speed) {
    checkCaller("A part's speed", "was set");
    clock.setOwnSpeed(Checks.partSpeed(speed));
  }

  @Override
  public double speed() {
    return clock.ownSpeed();
  }
}
