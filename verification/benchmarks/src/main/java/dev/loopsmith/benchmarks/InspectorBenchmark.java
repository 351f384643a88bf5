package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import java.lang.management.ManagementFactory;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Logger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What the inspector takes from the loop's thread, with no page open and with one. */
@Command(name = "inspector", description = "The cost of the inspector.")
final class InspectorBenchmark implements Callable<Integer> {
  private static final long STEP_NANOS = 16_666_667;
  private static final int TURNS = 31;
  private static final int FRAMES_A_TURN = 200_000;
  private static final Logger LOG = Logger.getLogger("dev.loopsmith");

  @Option(names = "--plugins", description = "The folder that has the inspector's jar.")
  Path plugins = Path.of("examples/target/plugins");

  @Option(names = "--objects", description = "The size of the state.")
  int objects = 30_000;

  @Option(names = "--seconds", description = "How long each half of the second part lasts.")
  int seconds = 20;

  private final HttpClient client = HttpClient.newHttpClient();
  private URI address = URI.create("");

  static final class Box {
    double x;
    double y;
  }

  static final class Unit {
    final Box box = new Box();
    int age;
  }

  /** Every object changes in every tick. */
  @LoopConfig(name = "CrowdLoop")
  static final class Crowd {
    final List<Unit> units = new ArrayList<>();

    Crowd(int objects) {
      while (2 * units.size() < objects) {
        units.add(new Unit());
      }
    }

    @Update
    void update(double seconds) {
      for (int index = 0; index < units.size(); index++) {
        Unit unit = units.get(index);
        unit.age++;
        unit.box.x += seconds;
        unit.box.y -= seconds;
      }
    }

    @Render
    void render() {}
  }

  @Override
  public Integer call() throws Exception {
    LOG.setFilter(
        line -> {
          Matcher found = Pattern.compile("http://\\S+").matcher(line.getMessage());
          address = found.find() ? URI.create(found.group()) : address;
          return true;
        });
    withNoPage();
    withAPage();
    return 0;
  }

  private Loop inspected(LoopBuilder<?> builder) {
    return builder.pluginDirectory(plugins).use("inspector").build();
  }

  private void withNoPage() {
    double[] added = new double[TURNS];
    try (Loop plain = CrowdLoop.create(new Crowd(0));
        Loop watched = inspected(CrowdLoop.builder(new Crowd(0)))) {
      Arrays.setAll(added, turn -> nanosAFrame(watched) - nanosAFrame(plain));
    }
    Arrays.sort(added);
    System.out.printf(Locale.ROOT, "With no page, it adds %.0f ns to a frame.%n", added[TURNS / 2]);
  }

  private static double nanosAFrame(Loop loop) {
    long start = System.nanoTime();
    for (int frame = 0; frame < FRAMES_A_TURN; frame++) {
      loop.advance(STEP_NANOS);
    }
    return (double) (System.nanoTime() - start) / FRAMES_A_TURN;
  }

  private void withAPage() throws Exception {
    // Parking, so that the thread's CPU time is its work and not its spinning.
    try (Loop loop = inspected(CrowdLoop.builder(new Crowd(objects)).waitStrategy("park"))) {
      loop.start();
      Thread.sleep(2000);
      double closed = percentOfThread(loop, () -> rest(seconds * 1000L));
      FutureTask<Integer> page = new FutureTask<>(this::poll);
      double open = percentOfThread(loop, page);
      System.out.printf(
          Locale.ROOT,
          "With %,d objects, the loop's thread is busy for %.1f%% with no page, and %.1f%% with one.%n"
              + "The page got %d new states in %d s. The longest frame's updates took %.1f ms.%n",
          objects,
          closed,
          open,
          page.get(),
          seconds,
          loop.metrics().updateTime().max().toNanos() / 1e6);
    }
  }

  private static double percentOfThread(Loop loop, Runnable meanwhile) {
    long start = System.nanoTime();
    long cpuBefore = cpuNanosOf(loop);
    meanwhile.run();
    return 100.0 * (double) (cpuNanosOf(loop) - cpuBefore) / (double) (System.nanoTime() - start);
  }

  private static long cpuNanosOf(Loop loop) {
    return CompletableFuture.supplyAsync(
            ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime, loop)
        .join();
  }

  /** Asks as the page does, with two branches open and two numbers pinned. */
  private int poll() throws Exception {
    long end = System.nanoTime() + Duration.ofSeconds(seconds).toNanos();
    int states = 0;
    String last = "";
    for (int round = 0; System.nanoTime() < end; round++) {
      ask("status", "frame: 0, finding: 0, pins: {'units[0].age': 0, 'units[9].box.x': 0}");
      if (round % 3 == 0) {
        String tree = ask("tree", "open: {units: 0, 'units[0]': 0}");
        states += tree.contains("units[0].age") && !tree.equals(last) ? 1 : 0;
        last = tree;
      }
      if (round % 20 == 0) {
        ask("omissions", "");
      }
      rest(100);
    }
    return states;
  }

  private String ask(String question, String fields) throws Exception {
    // It is the JVM's second loop to use the inspector.
    HttpRequest request =
        HttpRequest.newBuilder(address.resolve(question))
            .POST(HttpRequest.BodyPublishers.ofString("{loop: 2, " + fields + "}"))
            .build();
    return client.send(request, BodyHandlers.ofString()).body();
  }

  private static void rest(long millis) {
    LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
  }
}
