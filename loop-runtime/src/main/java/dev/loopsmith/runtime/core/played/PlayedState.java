package dev.loopsmith.runtime.core.played;

import dev.loopsmith.LoopRandom;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.life.Lifecycle;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that the loop has of a game's past and that bears on its future. For the loop's thread. */
public final class PlayedState implements Saved {
  private static final List<String> NAMES =
      Arrays.asList(".rate", ".timers", ".inputs", ".parts", ".random()", ".feeds");

  private final Grids grids;
  private final Timers timers;
  private final InputQueue ownInputs = new InputQueue();
  private final RunningParts parts;
  private final long seed;
  private volatile @Nullable LoopRandom random;
  private ReportedDevices reported = ReportedDevices.NOTHING;

  public PlayedState(
      Grids grids, TimerSet.Now now, long seed, Lifecycle lifecycle, Failures failures) {
    this.grids = grids;
    this.seed = seed;
    timers = new Timers(now, lifecycle);
    parts = new RunningParts(timers, grids.rateCount(), failures);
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

  public ReportedDevices reported() {
    return reported;
  }

  public void setReported(ReportedDevices nowReported) {
    reported = nowReported;
  }

  public long seed() {
    return seed;
  }

  /**
   * Any thread may ask. It is made when it is first needed, since most loops have no use for it.
   */
  public LoopRandom random() {
    LoopRandom known = random;
    return known == null ? makeRandom() : known;
  }

  private synchronized LoopRandom makeRandom() {
    LoopRandom made = random == null ? new LoopRandom(seed) : random;
    random = made;
    return made;
  }

  @Override
  public void transfer(Slots slots) {
    slots.follow(grids);
    slots.follow(timers);
    slots.follow(ownInputs);
    slots.follow(parts);
    slots.follow(random());
    reported = Objects.requireNonNull(slots.keep(reported));
  }

  @Override
  public String nameOfReference(int place) {
    return NAMES.get(place);
  }
}
