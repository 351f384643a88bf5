package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** Starts JVMs in turns, with nothing on the class path but a game and the two jars. */
@Command(name = "start", description = "CPU for a first frame, against an empty JVM. For Linux.")
final class StartBenchmark implements Callable<Integer> {
  private static final int TURNS = 9;

  /** Linux counts in hundredths of a second, so each turn adds up this many. */
  private static final int JVMS_IN_A_TURN = 20;

  static final class Nothing {
    private Nothing() {}

    public static void main(String[] args) {}
  }

  @LoopConfig(updatesPerSecond = 120, framesPerSecond = 60, name = "OneFrameLoop")
  static final class OneFrame {
    @Update
    void update() {}

    @Render
    void render(Loop loop) {
      loop.stop();
    }

    public static void main(String[] args) {
      OneFrameLoop.create(new OneFrame()).run();
    }
  }

  @Override
  public Integer call() throws IOException, InterruptedException, URISyntaxException {
    Path classes = Path.of("target", "start");
    for (Class<?> type : List.of(Nothing.class, OneFrame.class, OneFrameLoop.class)) {
      String name = type.getName().replace('.', '/') + ".class";
      Files.createDirectories(classes.resolve(name).getParent());
      try (InputStream in = Objects.requireNonNull(type.getResourceAsStream("/" + name))) {
        Files.write(classes.resolve(name), in.readAllBytes());
      }
    }
    String path =
        String.join(
            File.pathSeparator, classes.toString(), jarOf(Loop.class), jarOf(LoopBuilder.class));
    double[] empty = new double[TURNS];
    double[] game = new double[TURNS];
    double[] ratios = new double[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      empty[turn] = cpuMillis(path, Nothing.class);
      game[turn] = cpuMillis(path, OneFrame.class);
      ratios[turn] = game[turn] / empty[turn];
    }
    System.out.printf(
        Locale.ROOT,
        "An empty JVM: %.0f ms of CPU. One frame: %.0f ms, which is %.1f times that.%n",
        FrameCostReport.median(empty),
        FrameCostReport.median(game),
        FrameCostReport.median(ratios));
    return 0;
  }

  private static String jarOf(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static double cpuMillis(String classPath, Class<?> main)
      throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    long before = childrensCpuMillis();
    for (int i = 0; i < JVMS_IN_A_TURN; i++) {
      if (new ProcessBuilder(java, "-cp", classPath, main.getName()).inheritIO().start().waitFor()
          != 0) {
        throw new IOException(main.getName() + " failed");
      }
    }
    return (double) (childrensCpuMillis() - before) / JVMS_IN_A_TURN;
  }

  /**
   * Adds up the fields cutime and cstime, which cover every thread of each child that has ended.
   */
  private static long childrensCpuMillis() throws IOException {
    String status = Files.readString(Path.of("/proc/self/stat"));
    String[] fields = status.substring(status.lastIndexOf(')') + 2).split(" ", -1);
    return 10 * (Long.parseLong(fields[13]) + Long.parseLong(fields[14]));
  }
}
