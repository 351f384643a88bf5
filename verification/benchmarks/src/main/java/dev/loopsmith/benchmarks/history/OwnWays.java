package dev.loopsmith.benchmarks.history;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;
import java.time.Duration;

/** Loopsmith's two ways to go back, as a game calls them. */
final class OwnWays {
  private OwnWays() {}

  /** Saving is a part of the frame, so a twin with no history gives the frame's own cost. */
  static final class History extends Contender {
    private final int ticksBack;
    private final Loop loop;
    private final Loop twin;

    History(World.Plan plan, int ticksBack) {
      super("`keepHistory`, and `seek` " + ticksBack + " back", plan);
      this.ticksBack = ticksBack;
      loop =
          Game.builder(world::tick)
              .keepHistory(Duration.ofNanos(KEPT_TICKS * Game.TICK_NANOS))
              .build();
      twin = Game.builder(World.of(plan)::tick).build();
    }

    @Override
    void tickAndSave(Meter meter) {
      meter.measure(() -> loop.advance(Game.TICK_NANOS), () -> twin.advance(Game.TICK_NANOS));
    }

    @Override
    void tickAndRestore(Meter meter) {
      long saved = world.ticks;
      for (int tick = 0; tick < ticksBack; tick++) {
        loop.advance(Game.TICK_NANOS);
      }
      meter.measure(
          () -> {
            loop.history().seek(saved);
            loop.advance(0);
          });
    }

    @Override
    void close() {
      loop.close();
      twin.close();
    }
  }

  static final class Snapshots extends Contender {
    private final LoopSnapshot[] snapshots = new LoopSnapshot[KEPT_TICKS];
    private final Loop loop;
    private int newest;

    Snapshots(World.Plan plan) {
      super("`snapshot` and `restore`", plan);
      loop = Game.builder(world::tick).build();
    }

    @Override
    void tickAndSave(Meter meter) {
      loop.advance(Game.TICK_NANOS);
      newest = (newest + 1) % KEPT_TICKS;
      meter.measure(() -> snapshots[newest] = loop.history().snapshot());
    }

    @Override
    void tickAndRestore(Meter meter) {
      loop.advance(Game.TICK_NANOS);
      meter.measure(() -> loop.history().restore(snapshots[newest]));
    }

    @Override
    void close() {
      loop.close();
    }
  }
}
