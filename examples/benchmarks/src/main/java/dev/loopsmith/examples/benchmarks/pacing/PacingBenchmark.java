package dev.loopsmith.examples.benchmarks.pacing;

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
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Runs every contender in every scenario, in shuffled turns, and pools the repeats. */
@Command(
    name = "pacing",
    description = "Frame-interval error against CPU, for each wait strategy and its peers.")
public final class PacingBenchmark implements Callable<Integer> {
  private static final String PLUGINS_PROPERTY = "loopsmith.plugins";
  private static final double MOST_STOLEN_SHARE = 0.005;

  @Option(names = "--rates", split = ",", description = "Frame rates, from 1 to 10,000.")
  private List<Integer> rates = List.of(60, 144, 240, 1000);

  @Option(names = "--loads", split = ",", description = "idle, busy or both.")
  private List<Scenario.Load> loads = List.of(Scenario.Load.values());

  @Option(
      names = "--only",
      split = ",",
      description = "Strategies and peers to run, instead of all.")
  private List<String> only = List.of();

  @Option(names = "--plugins", description = "A plugin directory, whose strategies take part.")
  private @Nullable Path plugins;

  @Option(
      names = "--frames",
      description = "The fewest frames to measure in a trial, which lasts at least a second.")
  private int frames = 240;

  @Option(names = "--warm-up", description = "Seconds of frames that a trial does not measure.")
  private double warmUpSeconds = 1;

  @Option(
      names = "--cold",
      description = "Run each trial in a new JVM, like a game in its first seconds.")
  private boolean cold;

  @Option(names = "--repeats", description = "Trials of each contender in each scenario.")
  private int repeats = 3;

  @Option(
      names = "--retries",
      description = "How often to redo a trial from which a hypervisor took time.")
  private int retries = 3;

  @Option(names = "--chart", description = "The PNG file to draw.")
  private Path chart = Path.of("target", "pacing.png");

  private final Map<Scenario, Map<String, Measurement>> results = new LinkedHashMap<>();

  private int disturbedTrialsRedone;
  private int disturbedTrialsKept;

  @Override
  public Integer call() throws IOException, InterruptedException, DataFormatException {
    List<String> contenders;
    try {
      contenders = contenders();
    } catch (IllegalArgumentException e) {
      System.err.println(e.getMessage());
      return 2;
    }
    Files.createDirectories(chart.toAbsolutePath().getParent());
    if (!cold) {
      System.err.println("Warming up");
      Trial.warmUp(contenders);
    }
    for (int repeat = 1; repeat <= repeats; repeat++) {
      for (Scenario.Load load : loads) {
        runUnder(load, contenders, repeat);
      }
    }
    PacingTables.print(results);
    PacingChart.draw(results, rates.size(), chart);
    System.out.println(
        "\nTrials from which a hypervisor took time: "
            + disturbedTrialsRedone
            + " redone, "
            + disturbedTrialsKept
            + " kept");
    System.out.println("Chart: " + chart);
    return 0;
  }

  private List<String> contenders() {
    if (repeats < 1 || rates.stream().anyMatch(rate -> rate < 1 || rate > 10_000)) {
      throw new IllegalArgumentException(
          "--repeats must be 1 or more, and --rates from 1 to 10,000");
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
      throws IOException, InterruptedException, DataFormatException {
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
          turn.getValue().addEncoded(undisturbedTrial(turn.getKey(), rate, repeat));
        }
      }
    } finally {
      hogs.forEach(Process::destroy);
    }
  }

  /** Judges a trial by the hypervisor's counter alone, never by its result. */
  private String undisturbedTrial(String contender, int rate, int seed)
      throws IOException, InterruptedException {
    for (int attempt = 0; ; attempt++) {
      StolenTime stolen = new StolenTime();
      String result = trial(contender, rate, seed);
      if (stolen.shareSinceStart() <= MOST_STOLEN_SHARE) {
        return result;
      } else if (attempt >= retries) {
        disturbedTrialsKept++;
        return result;
      }
      disturbedTrialsRedone++;
    }
  }

  private String trial(String contender, int rate, int seed)
      throws IOException, InterruptedException {
    double seconds = Math.max(1, (double) frames / rate);
    if (!cold) {
      return Trial.run(contender, rate, warmUpSeconds, seconds, seed).encode();
    }
    Process process = java(Trial.class, contender, rate, warmUpSeconds, seconds, seed);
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
