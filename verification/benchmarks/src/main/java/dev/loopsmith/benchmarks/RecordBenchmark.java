package dev.loopsmith.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;

/**
 * Plays at 60 Hz on a manual clock, with 10 inputs a second and 8 members that change each tick.
 */
@Command(name = "record", description = "Size, time and heap of recording and replaying.")
final class RecordBenchmark implements Callable<Integer> {
  private static final int TICKS_PER_HOUR = 60 * 3600;
  private static final int TURNS = 5;

  @LoopConfig(name = "RecordedLoop", metrics = false)
  static final class Recorded {
    record Stick(int player, float x, float y) {}

    @Checksum int a;
    @Checksum int b;
    @Checksum long c;
    @Checksum long d;
    @Checksum float e;
    @Checksum double f;
    @Checksum double g;
    @Checksum double h;

    long ticks;
    boolean weigh;
    long liveBytes;

    @OnInput
    void steer(Stick stick) {
      e += stick.x();
    }

    @Update
    void update(Loop loop, LoopTime time) {
      b += ++a;
      d += ++c;
      e++;
      h += ++f + ++g;
      if (time.tick() + 1 == ticks) {
        liveBytes = weigh ? TimerBenchmark.liveBytes() : 0;
        loop.stop();
      }
    }

    @Render
    void play(Loop loop, LoopTime time) {
      if (time.tick() % 6 == 0) {
        loop.send(new Stick(1, a, b));
      }
    }
  }

  @LoopConfig(name = "GridLoop", metrics = false)
  static final class Grid {
    static final int TICKS = 20_000;

    @Checksum final int[] cells = new int[10_000];

    @Update
    void update(Loop loop, LoopTime time) {
      cells[(int) (time.tick() % cells.length)] += 1000;
      if (time.tick() + 1 == TICKS) {
        loop.stop();
      }
    }
  }

  @Override
  public Integer call() throws IOException {
    Path file = Files.createTempFile("loopsmith", ".replay");
    double[] addedNanos = new double[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      Files.delete(file);
      addedNanos[turn] =
          nanosATick(builder -> builder.record(file)) - nanosATick(builder -> builder);
    }
    System.out.printf(
        Locale.ROOT,
        "An hour takes %.2f MB, and adds %.2f us to a tick%n",
        (double) Files.size(file) / 1e6,
        FrameCostReport.median(addedNanos) / 1000);
    for (int hours : new int[] {1, 10}) {
      Files.delete(file);
      long recording = play(hours, true, builder -> builder.record(file)).liveBytes;
      long replaying = play(hours, true, builder -> builder.replay(file)).liveBytes;
      System.out.println(
          "Live heap after "
              + hours
              + " h: "
              + recording / 1024
              + " KB recording, "
              + replaying / 1024
              + " KB replaying");
    }
    measureGrid(file);
    Files.delete(file);
    return 0;
  }

  private static void measureGrid(Path file) throws IOException {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    double[] nanos = new double[TURNS];
    double[] bytes = new double[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      Files.delete(file);
      Loop loop = GridLoop.builder(new Grid()).clock(new ManualClock()).record(file).build();
      long allocated = threads.getCurrentThreadAllocatedBytes();
      long start = System.nanoTime();
      loop.run();
      nanos[turn] = (double) (System.nanoTime() - start) / Grid.TICKS;
      bytes[turn] = (double) (threads.getCurrentThreadAllocatedBytes() - allocated) / Grid.TICKS;
    }
    System.out.printf(
        Locale.ROOT,
        "A tick with a checksum of int[10000] takes %.1f us, and allocates %.0f bytes%n",
        FrameCostReport.median(nanos) / 1000,
        FrameCostReport.median(bytes));
  }

  private static double nanosATick(UnaryOperator<LoopBuilder<RecordedLoop>> options) {
    long start = System.nanoTime();
    play(1, false, options);
    return (double) (System.nanoTime() - start) / TICKS_PER_HOUR;
  }

  private static Recorded play(
      int hours, boolean weigh, UnaryOperator<LoopBuilder<RecordedLoop>> options) {
    Recorded game = new Recorded();
    game.ticks = (long) hours * TICKS_PER_HOUR;
    game.weigh = weigh;
    options.apply(RecordedLoop.builder(game).clock(new ManualClock())).build().run();
    return game;
  }
}
