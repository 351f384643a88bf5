package dev.loopsmith.benchmarks.history;

import dev.loopsmith.Loop;
import dev.loopsmith.examples.breakout.ReplaySeeks;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Prints the costs of going back in time. */
@Command(name = "history", description = "Time, garbage and memory of saving, restoring, seeking.")
public final class HistoryBenchmark implements Callable<Integer> {
  private static final int TURNS = 15;
  private static final int TICKS_A_MINUTE = 3600;

  /** 2,000 objects, of which 20 move in a tick. */
  private static final class QuietWorld {
    final Entity.Hitbox[] boxes = new Entity.Hitbox[2000];
    int next;

    QuietWorld() {
      Arrays.setAll(boxes, index -> new Entity.Hitbox());
    }

    void tick() {
      for (int moved = 0; moved < 20; moved++) {
        next = (next + 37) % boxes.length;
        boxes[next].x++;
        boxes[next].y++;
      }
    }
  }

  @Override
  public Integer call() throws IOException {
    new Contest(new World.Plan(1000, false), TURNS).run();
    new Contest(new World.Plan(10_000, false), TURNS).run();
    new Contest(new World.Plan(1000, true), TURNS).run();
    weighMinute();
    double[] millis = ReplaySeeks.measure(Duration.ofHours(1), 200, new Random(1));
    System.out.printf(
        Locale.ROOT,
        "Seeking in an hour of the demo: median %.2f ms, longest %.2f ms%n",
        Contest.median(millis),
        Arrays.stream(millis).max().orElseThrow());
    return 0;
  }

  private static void weighMinute() {
    QuietWorld world = new QuietWorld();
    long before = liveBytes();
    try (Loop loop = Game.builder(world::tick).keepHistory(Duration.ofMinutes(1)).build()) {
      for (int tick = 0; tick < 2 * TICKS_A_MINUTE; tick++) {
        loop.advance(Game.TICK_NANOS);
      }
      System.out.printf(
          Locale.ROOT,
          "2,000 objects, of which 20 change in a tick: %.2f MB for %,d ticks%n",
          (double) (liveBytes() - before) / 1e6,
          loop.history().latestTick() - loop.history().earliestTick());
    }
  }

  static long liveBytes() {
    System.gc();
    return ManagementFactory.getMemoryPoolMXBeans().stream()
        .mapToLong(
            pool -> pool.getCollectionUsage() == null ? 0 : pool.getCollectionUsage().getUsed())
        .sum();
  }
}
