package dev.loopsmith.benchmarks;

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
        "| Classes | Games alone, ms | Added with the processor, ms | A class, ms | Added by a mere copier, ms |\n|--:|--:|--:|--:|--:|");
    for (int count : counts) {
      Path folder = Files.createTempDirectory("loopsmith-benchmark");
      try {
        measure(folder, count);
      } finally {
        try (Stream<Path> files = Files.walk(folder)) {
          for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
            Files.delete(file);
          }
        }
      }
    }
    return 0;
  }

  private void measure(Path folder, int count) throws Exception {
    List<String> games = new ArrayList<>();

    for (int i = 0; i < count; i++) {
      Files.writeString(folder.resolve("Game" + i + ".java"), GAME.replace("NAME", "Game" + i));
      games.add("Game" + i + ".java");
    }
    String processor =
        jarsOf(
            "dev.loopsmith.processor.LoopProcessor",
            "dev.loopsmith.Loop",
            "com.palantir.javapoet.JavaFile");

    String copier = CopyingProcessor.installIn(folder.resolve("copier")).toString();
    compileMillis(folder, games, "-processorpath", processor, "-s", CopyingProcessor.ORIGINALS);

    double[] alone = new double[Math.max(1, repeats)];
    double[] added = new double[alone.length];
    double[] addedByCopier = new double[alone.length];
    for (int i = 0; i < alone.length; i++) {
      alone[i] = compileMillis(folder, games, "-proc:none");
      added[i] = compileMillis(folder, games, "-processorpath", processor) - alone[i];
      addedByCopier[i] =
          compileMillis(
                  folder,
                  games,
                  "-processorpath",
                  copier,
                  "-processor",
                  CopyingProcessor.class.getName())
              - alone[i];
    }
    System.out.printf(
        Locale.ROOT,
        "| %d | %.0f | %.0f | %.1f | %.0f |%n",
        count,
        FrameCostReport.median(alone),
        FrameCostReport.median(added),
        FrameCostReport.median(added) / count,
        FrameCostReport.median(addedByCopier));
  }

  private static double compileMillis(Path folder, List<String> sources, String... options)
      throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-d",
                "out",
                "-cp",
                jarsOf("dev.loopsmith.Loop", "dev.loopsmith.runtime.ManualClock")));
    command.addAll(List.of(options));
    command.addAll(sources);
    long start = System.nanoTime();
    if (new ProcessBuilder(command).directory(folder.toFile()).inheritIO().start().waitFor() != 0) {
      throw new IOException("javac failed");
    }
    return (double) (System.nanoTime() - start) / 1e6;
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
