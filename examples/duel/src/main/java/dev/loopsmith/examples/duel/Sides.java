package dev.loopsmith.examples.duel;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Runs sides, each on its own thread, until Esc, Ctrl-C or a failure ends them all. */
final class Sides {
  private static final long SECONDS_TO_LEAVE = 5;

  private final CompletableFuture<Void> quitting = new CompletableFuture<>();

  void quit() {
    quitting.complete(null);
  }

  void run(List<Side> sides) {
    CompletableFuture<Void> unused = quitting.thenRun(() -> sides.forEach(Side::quit));
    CompletableFuture<Void> ended =
        CompletableFuture.allOf(
            sides.stream().map(this::start).toArray(CompletableFuture<?>[]::new));
    // The sides still have to say farewell, and delete their recordings.
    Runnable leave =
        () -> {
          quit();
          ended
              .exceptionally(failure -> null)
              .completeOnTimeout(null, SECONDS_TO_LEAVE, TimeUnit.SECONDS)
              .join();
        };
    Runtime.getRuntime().addShutdownHook(new Thread(leave));
    ended.join();
  }

  private CompletableFuture<Void> start(Side side) {
    return CompletableFuture.runAsync(side::run, task -> new Thread(task, "duel-side").start())
        .whenComplete((none, failure) -> quit());
  }
}
