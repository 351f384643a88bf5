package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.WaitStrategies;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Times a stop that lands at a random point of a ten-second wait. */
@Command(name = "stop", description = "Time from stop() to the end of a 0.1 Hz loop.")
final class StopBenchmark implements Callable<Integer> {
  private static final int TRIES = 50;

  @Override
  public Integer call() throws InterruptedException {
    Random random = new Random(1);
    System.out.println("| Strategy | Median, ms | Longest of " + TRIES + ", ms |\n|---|--:|--:|");
    for (String strategy : WaitStrategies.discover().names()) {
      double[] millis = new double[TRIES];
      for (int i = 0; i < TRIES; i++) {
        Loop loop =
            FrameSkipLoop.builder(new EmptyGame.FrameSkip())
                .updatesPerSecond(0.1)
                .waitStrategy(strategy)
                .build();
        loop.start();
        Thread.sleep(20 + random.nextInt(20));
        long asked = System.nanoTime();
        loop.stop();
        loop.completion().join();
        millis[i] = (double) (System.nanoTime() - asked) / 1e6;
      }
      System.out.printf(
          Locale.ROOT,
          "| %s | %.1f | %.1f |%n",
          strategy,
          FrameCostReport.median(millis),
          Arrays.stream(millis).max().orElseThrow());
    }
    return 0;
  }
}
