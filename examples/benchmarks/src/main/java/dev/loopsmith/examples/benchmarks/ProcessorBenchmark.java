package dev.loopsmith.examples.benchmarks;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Times cold runs of javac with and without the processor, in turns. */
@Command(
    name = "processor",
    description = "Time that generating and compiling loops adds to a cold javac.")
final class ProcessorBenchmark implements Callable<Integer> {
  private static final String GAME =
      """
      import dev.loopsmith.*;
      @LoopConfig(updatesPerSecond = 120, framesPerSecond = 60)
      public class NAME {
        @BeforeFrame void poll(Loop loop) {}
        @Update void update(double seconds) {}
        @Render void render(double alpha) {}
        @OnMetrics void report(LoopMetrics metrics) {}
      }
      """;

  @Option(names = "--repeats", description = "Runs for each figure; the median is shown.")
  private int repeats = 7;

  @Option(names = "--classes", split = ",", description = "Numbers of annotated classes.")
  private List<Integer> counts = List.of(1, 100, 1000);

  @Override
  public Integer call() throws Exception {
    System.out.println(
        "| Classes | Without, ms | With, ms | Added, ms | Added a class, ms |\n|--:|--:|--:|--:|--:|");
    for (int count : counts) {
      double[] without = new double[Math.max(1, repeats)];
      double[] with = new double[without.length];
      for (int i = 0; i < without.length; i++) {
        without[i] = compileMillis(count, "-proc:none");
        with[i] =
            compileMillis(
                count,
                "-processorpath",
                jarsOf(
                    "dev.loopsmith.processor.LoopProcessor",
                    "dev.loopsmith.Loop",
                    "com.palantir.javapoet.JavaFile"));
      }
      double added = FrameCostReport.median(with) - FrameCostReport.median(without);
      System.out.printf(
          Locale.ROOT,
          "| %d | %.0f | %.0f | %.0f | %.1f |%n",
          count,
          FrameCostReport.median(without),
          FrameCostReport.median(with),
          added,
          added / count);
    }
    return 0;
  }

  private static double compileMillis(int count, String... options) throws Exception {
    Path folder = Files.createTempDirectory("loopsmith-benchmark");
    try {
      List<String> command =
          new ArrayList<>(
              List.of(
                  Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                  "-d",
                  "out",
                  "-cp",
                  jarsOf("dev.loopsmith.Loop", "dev.loopsmith.runtime.ManualClock")));
      command.addAll(List.of(options));
      for (int i = 0; i < count; i++) {
        Files.writeString(folder.resolve("Game" + i + ".java"), GAME.replace("NAME", "Game" + i));
        command.add("Game" + i + ".java");
      }
      long start = System.nanoTime();
      if (new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor()
          != 0) {
        throw new IOException("javac failed");
      }
      return (double) (System.nanoTime() - start) / 1e6;
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static String jarsOf(String... classNames)
      throws ClassNotFoundException, URISyntaxException {
    List<String> jars = new ArrayList<>();
    for (String name : classNames) {
      jars.add(
          Path.of(Class.forName(name).getProtectionDomain().getCodeSource().getLocation().toURI())
              .toString());
    }
    return String.join(File.pathSeparator, jars);
  }
}
