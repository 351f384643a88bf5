package dev.loopsmith.integration;

import static java.util.stream.Collectors.joining;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Update;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.logging.Logger;

/** Waits with the strategy that the system properties name, and says what its thread is set to. */
@LoopConfig
final class Waiting {
  private static final Path THREAD = Path.of("/proc/thread-self");

  private static final Logger LOG = Logger.getLogger("dev.loopsmith");
  private static final int TICKS_AFTER_A_WARNING = 30;

  private final String until;
  private volatile boolean warned;
  private int ticksSinceWarned;

  private Waiting(String until) {
    this.until = until;
    LOG.setFilter(
        record -> {
          warned = true;
          return true;
        });
  }

  /**
   * Takes what to run until: a number of ticks, "warned", or a pattern of the thread's settings.
   */
  public static void main(String[] args) throws Exception {
    Loop loop =
        CompletableFuture.supplyAsync(
                () -> WaitingLoop.create(new Waiting(args[0])), ForkJoinPool.commonPool())
            .join();
    System.out.println("before: " + settings());
    if (args.length > 1) {
      ((Thread) Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, loop))
          .join();
    } else {
      loop.run();
    }
    System.out.println("after: " + settings());
    System.out.println(
        "waited with " + loop.waitStrategy() + " on " + System.getProperty("os.name"));
  }

  @Update
  void update(Loop loop, LoopTime time) throws IOException {
    boolean hasWarned =
        until.equals("warned") && warned && ++ticksSinceWarned == TICKS_AFTER_A_WARNING;
    if (hasWarned || until.equals("" + time.tick()) || settings().matches(until)) {
      System.out.println("during: " + settings());
      loop.stop();
    }
  }

  private static String settings() throws IOException {
    if (File.separatorChar != '/' || !Files.exists(THREAD.resolve("sched"))) {
      return "unknown";
    }
    Path slack =
        Path.of("/proc").resolve(THREAD.toRealPath().getFileName()).resolve("timerslack_ns");
    return Files.readAllLines(THREAD.resolve("sched")).stream()
        .filter(line -> line.matches("(policy|prio|se.slice) .*"))
        .map(line -> line.replace(" ", ""))
        .collect(joining(" ", "", " slack:" + Files.readString(slack).strip()));
  }
}
