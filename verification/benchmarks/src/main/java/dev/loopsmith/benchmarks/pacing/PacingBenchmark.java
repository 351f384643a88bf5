package dev.loopsmith.benchmarks.pacing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.runtime.WaitStrategies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs every contender in every scenario, each time in a new JVM, in shuffled turns. */
@Command(
    name = "pacing",
    description = "Frame-interval error against CPU, for each wait strategy and its peers.")
public final class PacingBenchmark implements Callable<Integer> {
  private static final String PLUGINS_PROPERTY = "loopsmith.plugins";

  @Option(names = "--rates", split = ",", description = "Frame rates, from 1 to 10,000.")
  private List<Integer> rates = List.of(60, 240);

  @Option(names = "--loads", split = ",", description = "idle, busy or both.")
  private List<Scenario.Load> loads = List.of(Scenario.Load.values());

  @Option(
      names = "--only",
      split = ",",
      description = "Strategies and peers to run, instead of all.")
  private List<String> only = List.of();

  @Option(names = "--plugins", description = "A plugin directory, whose strategies take part.")
  private @Nullable Path plugins;

  @Option(names = "--seconds", description = "Seconds of frames to measure, after the first.")
  private double seconds = 10;

  @Option(names = "--warm", description = "First run frames until the JIT has compiled the loop.")
  private boolean warm;

  @Option(names = "--repeats", description = "JVMs for each figure; the median is shown.")
  private int repeats = 5;

  @Option(names = "--chart", description = "The PNG file to draw.")
  private Path chart = Path.of("target", "pacing.png");

  private final Map<Scenario, Map<String, Measurement>> results = new LinkedHashMap<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    List<String> contenders;
    try {
      contenders = contenders();
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      return 2;
    }
    Files.createDirectories(chart.toAbsolutePath().getParent());
    StolenTime stolen = new StolenTime();
    for (int repeat = 1; repeat <= repeats; repeat++) {
      for (Scenario.Load load : loads) {
        runUnder(load, contenders, repeat);
      }
    }
    PacingTables.print(results);
    PacingChart.draw(results, rates.size(), chart);
    System.out.printf(
        Locale.ROOT, "%nA hypervisor took %.2f%% of the time.%n", 100 * stolen.shareSinceStart());
    System.out.println("Chart: " + chart);
    return 0;
  }

  private List<String> contenders() {
    if (repeats < 1
        || !(seconds >= 1)
        || rates.stream().anyMatch(rate -> rate < 1 || rate > 10_000)) {
      throw new IllegalArgumentException(
          "--repeats and --seconds must be 1 or more, and --rates from 1 to 10,000");
    }
    if (plugins != null) {
      System.setProperty(PLUGINS_PROPERTY, plugins.toString());
    }
    List<String> all = new ArrayList<>(WaitStrategies.discover().names());
    Arrays.stream(Peer.values()).forEach(peer -> all.add(peer.label));
    if (!all.containsAll(only)) {
      throw new IllegalArgumentException("--only is " + only + ", but must be among " + all);
    }
    return only.isEmpty() ? all : only;
  }

  private void runUnder(Scenario.Load load, List<String> contenders, int repeat)
      throws IOException, InterruptedException {
    List<Process> hogs = new ArrayList<>();
    try {
      for (int core = 0;
          load == Scenario.Load.BUSY && core < Runtime.getRuntime().availableProcessors();
          core++) {
        hogs.add(java(CoreHog.class));
      }
      for (int rate : rates) {
        Scenario scenario = new Scenario(load, rate);
        System.err.println("Repeat " + repeat + " of " + repeats + ": " + scenario);
        Map<String, Measurement> row =
            results.computeIfAbsent(scenario, unused -> new LinkedHashMap<>());
        contenders.forEach(
            contender -> row.computeIfAbsent(contender, unused -> new Measurement()));
        List<Map.Entry<String, Measurement>> turns = new ArrayList<>(row.entrySet());
        Collections.shuffle(turns, new Random(31L * repeat + rate));
        for (Map.Entry<String, Measurement> turn : turns) {
          turn.getValue().add(trial(turn.getKey(), rate, repeat));
        }
      }
    } finally {
      hogs.forEach(Process::destroy);
    }
  }

  private String trial(String contender, int rate, int seed)
      throws IOException, InterruptedException {
    Process process = java(Trial.class, contender, rate, warm, seconds, seed);
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    return output
        .lines()
        .filter(line -> line.startsWith(Trial.RESULT))
        .findFirst()
        .orElseThrow(() -> new IOException("The trial of " + contender + " failed:\n" + output))
        .substring(Trial.RESULT.length());
  }

  private Process java(Class<?> main, Object... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "-D" + PLUGINS_PROPERTY + "=" + System.getProperty(PLUGINS_PROPERTY, ""),
                main.getName()));
    Arrays.stream(arguments).forEach(argument -> command.add(argument.toString()));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }
}
