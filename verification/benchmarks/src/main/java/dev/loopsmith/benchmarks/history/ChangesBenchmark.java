package dev.loopsmith.benchmarks.history;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.LoopBuilder;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;

/** Prints what a change costs beside a large state that does not change. */
@Command(name = "changes", description = "The cost of a small change in a large state.")
public final class ChangesBenchmark implements Runnable {
  private static final int TURNS = 15;
  private static final int CALLS_A_TURN = 40;
  private static final double WARMING_MICROS = 2e6;
  private static final int ARRAY_BYTES = 4 << 20;
  private static final int TABLE_SLOTS = 65_536;
  private static final int WINDOW = 8;

  /** An array, of which a tick changes so many bytes in a row. */
  private static final class Memory implements Runnable {
    final byte[] bytes = new byte[ARRAY_BYTES];
    final int changed;
    int ticks;

    Memory(int changed) {
      this.changed = changed;
    }

    @Override
    public void run() {
      int from = (int) (++ticks * 1_000_003L % (bytes.length - changed + 1));
      Arrays.fill(bytes, from, from + changed, (byte) (bytes[from] + 1));
    }
  }

  /** A table that no tick touches, beside a few objects of which a tick may replace the oldest. */
  private static final class Field implements Runnable {
    final Entity.Hitbox[] table = new Entity.Hitbox[TABLE_SLOTS];
    final ArrayDeque<Entity> missiles = new ArrayDeque<>();
    final boolean spawns;

    Field(boolean isFull, boolean spawns) {
      this.spawns = spawns;
      Arrays.setAll(table, slot -> isFull ? new Entity.Hitbox() : null);
    }

    @Override
    public void run() {
      if (spawns) {
        missiles.add(new Entity.Missile());
      }
      if (missiles.size() > 100) {
        missiles.remove();
      }
    }
  }

  @Override
  public void run() {
    System.out.println("| Case | µs | Against | µs | Ratio |\n|---|--:|---|--:|--:|");
    compareBytes("`keepHistory`", ChangesBenchmark::framesWithHistory);
    compareBytes("`rollback(8)`", ChangesBenchmark::framesUnderRollback);
    compareBytes("`snapshot`", ChangesBenchmark::framesWithSnapshots);
    compareBytes("`verify`", tick -> framesOf(Game.builder(tick).verify(difference -> {})));
    compare(
        "All of 4 MB, `rollback(8)`",
        framesUnderRollback(new Memory(ARRAY_BYTES)),
        "No change",
        framesUnderRollback(new Memory(0)));
    for (boolean isFull : new boolean[] {false, true}) {
      compare(
          "A spawn beside 65,536 " + (isFull ? "objects" : "empty slots"),
          framesWithHistory(new Field(isFull, true)),
          "No spawn",
          framesWithHistory(new Field(isFull, false)));
    }
    compare(
        "Restoring a `CopyOnWriteArrayList` of 20,000",
        restores(20_000),
        "Of 2,000",
        restores(2000));
    System.out.printf(
        Locale.ROOT,
        "%nAll of 4 MB changes under rollback(8): the window and the final ticks take %.0f MB%n",
        (double) (bytesUnderRollback(ARRAY_BYTES) - bytesUnderRollback(0)) / (1 << 20));
  }

  private static void compareBytes(String way, Function<Runnable, Runnable> frames) {
    compare(
        "One byte of 4 MB, " + way,
        frames.apply(new Memory(1)),
        "No change",
        frames.apply(new Memory(0)));
  }

  private static Runnable framesOf(LoopBuilder<GameLoop> builder) {
    Loop loop = builder.build();
    return () -> loop.advance(Game.TICK_NANOS);
  }

  private static Runnable framesWithHistory(Runnable tick) {
    return framesOf(Game.builder(tick).keepHistory(Duration.ofSeconds(1)));
  }

  /** Each tick is confirmed as late as can be, and none is run again. */
  private static Runnable framesUnderRollback(Runnable tick) {
    Loop loop = Game.builder(tick).rollback(WINDOW).build();
    for (int frame = 0; frame < WINDOW; frame++) {
      loop.advance(Game.TICK_NANOS);
    }
    return () -> {
      loop.rollback().confirm(loop.rollback().finalTick() + 1);
      loop.advance(Game.TICK_NANOS);
    };
  }

  private static Runnable framesWithSnapshots(Runnable tick) {
    Loop loop = Game.builder(tick).build();
    LoopSnapshot[] slot = new LoopSnapshot[1];
    return () -> {
      loop.advance(Game.TICK_NANOS);
      slot[0] = loop.history().snapshot();
    };
  }

  private static Runnable restores(int size) {
    List<String> list = new CopyOnWriteArrayList<>(Collections.nCopies(size, "element"));
    Loop loop = Game.builder(() -> list.remove(0)).build();
    loop.advance(0);
    LoopSnapshot whole = loop.history().snapshot();
    return () -> {
      loop.advance(Game.TICK_NANOS);
      loop.history().restore(whole);
    };
  }

  private static long bytesUnderRollback(int changed) {
    long before = HistoryBenchmark.liveBytes();
    Runnable frame = framesUnderRollback(new Memory(changed));
    IntStream.range(0, 2 * WINDOW).forEach(done -> frame.run());
    long bytes = HistoryBenchmark.liveBytes() - before;
    // So the loop was in reach while it was weighed.
    frame.run();
    return bytes;
  }

  private static void compare(String name, Runnable call, String otherName, Runnable other) {
    double[] own = new double[TURNS];
    double[] others = new double[TURNS];
    for (double warm = 0; warm < WARMING_MICROS; ) {
      warm += CALLS_A_TURN * (microsOf(call) + microsOf(other));
    }
    for (int turn = 0; turn < TURNS; turn++) {
      own[turn] = microsOf(call);
      others[turn] = microsOf(other);
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | %,.0f | %s | %,.0f | %.2f |%n",
        name,
        Contest.median(own),
        otherName,
        Contest.median(others),
        Contest.median(IntStream.range(0, TURNS).mapToDouble(t -> own[t] / others[t]).toArray()));
  }

  private static double microsOf(Runnable call) {
    Meter meter = new Meter();
    meter.measure(() -> IntStream.range(0, CALLS_A_TURN).forEach(done -> call.run()));
    return (double) meter.nanos / CALLS_A_TURN / 1000;
  }
}
