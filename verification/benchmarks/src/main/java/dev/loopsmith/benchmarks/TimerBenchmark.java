package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.runtime.ManualClock;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** Times idle ticks beside few and many pending timers, in turns, and weighs cancelled ones. */
@Command(
    name = "timers",
    description = "Cost of pending timers, and memory left by cancelled ones.")
final class TimerBenchmark implements Runnable {
  private static final int TICKS = 2_000_000;
  private static final int TURNS = 9;
  private static final int CANCELLED = 1_000_000;

  @Override
  public void run() {
    double[] few = new double[TURNS];
    double[] many = new double[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      few[turn] = nanosATick(10);
      many[turn] = nanosATick(100_000);
    }
    System.out.printf(
        Locale.ROOT,
        "A frame with one tick: %.0f ns beside 10 timers, %.0f ns beside 100,000%n",
        FrameCostReport.median(few),
        FrameCostReport.median(many));

    Loop loop = newLoop();
    long before = liveBytes();
    setTimers(loop, CANCELLED).forEach(LoopTimer::cancel);
    System.out.println("Left by a million cancelled timers: " + (liveBytes() - before) + " bytes");
    loop.close();
  }

  private static Loop newLoop() {
    return UntimedLoop.builder(new EmptyGame.Untimed()).clock(new ManualClock()).build();
  }

  private static List<LoopTimer> setTimers(Loop loop, int count) {
    Random random = new Random(1);
    return Stream.generate(
            () -> loop.time().after(Duration.ofDays(1 + random.nextInt(1000)), () -> {}))
        .limit(count)
        .toList();
  }

  private static double nanosATick(int timers) {
    try (Loop loop = newLoop()) {
      setTimers(loop, timers);
      long start = System.nanoTime();
      for (int tick = 0; tick < TICKS; tick++) {
        loop.advance(EmptyGame.STEP_NANOS);
      }
      return (double) (System.nanoTime() - start) / TICKS;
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
