package dev.loopsmith.runtime.frame;

import dev.loopsmith.OverrunCause;

/** Where the loop's thread is, for other threads to see. */
public final class Position {
  private volatile long tick;

  /** Not volatile: it is only read from outside once it has stood still for long. */
  private OverrunCause phase = OverrunCause.TASKS;

  void enter(OverrunCause newPhase) {
    phase = newPhase;
  }

  void reach(long newTick) {
    tick = newTick;
  }

  public long tick() {
    return tick;
  }

  public OverrunCause phase() {
    return phase;
  }
}
