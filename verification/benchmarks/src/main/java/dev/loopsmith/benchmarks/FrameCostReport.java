package dev.loopsmith.benchmarks;

import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs {@link FrameCost} in alternating forks, so that a noisy spell hits both sides alike. */
@Command(name = "frame", description = "Cost of a frame beside a hand-written loop, with JMH.")
final class FrameCostReport implements Callable<Integer> {
  @Option(names = "--forks", description = "JVMs for each figure; the median is shown.")
  private int forks = 5;

  @Override
  public Integer call() throws RunnerException {
    System.out.println(
        "| Driver | Metrics | By hand, ns | Generated, ns | Ratio |\n|---|---|--:|--:|--:|");
    for (EmptyGame.Driver driver : EmptyGame.Driver.values()) {
      for (boolean metrics : new boolean[] {false, true}) {
        double[] byHand = new double[Math.max(1, forks)];
        double[] generated = new double[byHand.length];
        for (int fork = 0; fork < byHand.length; fork++) {
          byHand[fork] = nanos("byHand", driver, metrics);
          generated[fork] = nanos("generated", driver, metrics);
        }
        System.out.printf(
            Locale.ROOT,
            "| %s | %s | %.1f | %.1f | %.2f |%n",
            driver,
            metrics ? "on" : "off",
            median(byHand),
            median(generated),
            median(generated) / median(byHand));
      }
    }
    return 0;
  }

  private static double nanos(String method, EmptyGame.Driver driver, boolean metrics)
      throws RunnerException {
    return new Runner(
            new OptionsBuilder()
                .include("FrameCost." + method)
                .param("driver", driver.name())
                .param("metrics", String.valueOf(metrics))
                .forks(1)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build())
        .runSingle()
        .getPrimaryResult()
        .getScore();
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }
}
