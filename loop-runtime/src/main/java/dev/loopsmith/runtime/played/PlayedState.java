package dev.loopsmith.runtime.played;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.internal.RandomState;
import dev.loopsmith.runtime.control.Failures;

/** All that the loop has of a game's past and that bears on its future. For the loop's thread. */
public final class PlayedState {
  private final Grids grids;
  private final Timers timers;
  private final InputQueue ownInputs = new InputQueue();
  private final RunningParts parts;
  private final long seed;
  private final LoopRandom random;
  private Told told = Told.NOTHING;

  public PlayedState(Grids grids, Agenda.Now now, long seed, Failures failures) {
    this.grids = grids;
    this.seed = seed;
    timers = new Timers(now);
    parts = new RunningParts(timers, grids.rateCount(), failures);
    random = new LoopRandom(seed);
  }

  public Grids grids() {
    return grids;
  }

  public Timers timers() {
    return timers;
  }

  /** Returns the inputs that steps have sent. Running those steps again sends them again. */
  public InputQueue ownInputs() {
    return ownInputs;
  }

  public RunningParts parts() {
    return parts;
  }

  public Told told() {
    return told;
  }

  public void setTold(Told nowTold) {
    told = nowTold;
  }

  public long seed() {
    return seed;
  }

  public LoopRandom random() {
    return random;
  }

  /** Returns what puts the present state back, in place and any number of times. */
  public Runnable save() {
    Grids savedGrids = grids.copy();
    InputQueue savedInputs = new InputQueue();
    savedInputs.copyFrom(ownInputs);
    RandomState savedRandom = new RandomState();
    savedRandom.copyFrom(RandomState.of(random));
    Runnable restoreTimers = timers.save();
    Runnable restoreParts = parts.save();
    Runnable restoreClocks = parts.clocks().save();
    Told savedTold = told;
    return () -> {
      grids.copyFrom(savedGrids);
      ownInputs.copyFrom(savedInputs);
      RandomState.of(random).copyFrom(savedRandom);
      restoreTimers.run();
      restoreParts.run();
      restoreClocks.run();
      told = savedTold;
    };
  }
}
