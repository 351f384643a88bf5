package dev.loopsmith.benchmarks;

import com.sun.management.ThreadMXBean;
import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopListener;
import dev.loopsmith.runtime.LoopBuilder;
import java.lang.management.ManagementFactory;
import java.util.function.Function;
import java.util.function.Supplier;
import picocli.CommandLine.Command;

/** Counts every byte that the loop's thread allocates over paced frames, waits included. */
@Command(
    name = "allocation",
    description = "Bytes allocated by frames. Run with -Xint to rule out escape analysis.")
final class AllocationBenchmark implements Runnable {
  private static final int WARM_UP_FRAMES = 3000;
  private static final int FRAMES = 3000;
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  @Override
  public void run() {
    System.out.println(
        "| Bytes in " + FRAMES + " frames | run | poll | advance |\n|---|--:|--:|--:|");
    row("FIXED", EmptyGame.Timed::new, game -> TimedLoop.builder(game));
    row("VARIABLE", EmptyGame.Variable::new, VariableLoop::builder);
    row("SEMI_FIXED", EmptyGame.SemiFixed::new, SemiFixedLoop::builder);
    row("FRAME_SKIP", EmptyGame.FrameSkip::new, FrameSkipLoop::builder);
    row("Two rates", EmptyGame.MultiRate::new, MultiRateLoop::builder);
  }

  private static <G extends EmptyGame> void row(
      String name, Supplier<G> games, Function<G, LoopBuilder<?>> builder) {
    StringBuilder row = new StringBuilder("| " + name + " |");
    for (EmptyGame.Driver driver : EmptyGame.Driver.values()) {
      G game = games.get();
      game.framesLeft = WARM_UP_FRAMES + FRAMES + 1;
      Counter counter = new Counter();
      driver.drive(
          builder
              .apply(game)
              .updatesPerSecond(5000)
              .metricsIntervalMillis(5)
              .listener(counter)
              .build(),
          game);
      row.append(' ').append(counter.bytes).append(" |");
    }
    System.out.println(row);
  }

  private static final class Counter implements LoopListener {
    long bytes;

    @Override
    public void onFrame(FrameTimings frame) {
      if (frame.number() == WARM_UP_FRAMES || frame.number() == WARM_UP_FRAMES + FRAMES) {
        bytes = THREADS.getCurrentThreadAllocatedBytes() - bytes;
      }
    }
  }
}
