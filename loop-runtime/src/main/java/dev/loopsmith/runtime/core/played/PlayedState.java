package dev.loopsmith.runtime.core.played;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.rewind.state.Saved;
import dev.loopsmith.runtime.rewind.state.Slots;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** All that the loop has of a game's past and that bears on its future. For the loop's thread. */
public final class PlayedState implements Saved {
  private static final List<String> NAMES =
      Arrays.asList(".rate", ".timers", ".inputs", ".parts", ".random()", ".feeds");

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

  @Override
  public void transfer(Slots slots) {
    slots.follow(grids);
    slots.follow(timers);
    slots.follow(ownInputs);
    slots.follow(parts);
    slots.follow(random);
    told = Objects.requireNonNull(slots.keep(told));
  }

  @Override
  public String nameOfReference(int place) {
    return NAMES.get(place);
  }
}
