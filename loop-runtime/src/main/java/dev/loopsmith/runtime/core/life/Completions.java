package dev.loopsmith.runtime.core.life;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The futures that wait for one loop's end. The {@link Lifecycle} guards it. */
final class Completions {
  private final List<CompletableFuture<Void>> futures = new ArrayList<>();

  static CompletableFuture<Void> completed(@Nullable Throwable failure) {
    CompletableFuture<Void> future = new CompletableFuture<>();
    complete(future, failure);
    return future;
  }

  CompletableFuture<Void> add() {
    CompletableFuture<Void> future = new CompletableFuture<>();
    futures.add(future);
    return future;
  }

  void completeAll(@Nullable Throwable failure) {
    for (CompletableFuture<Void> future : futures) {
      complete(future, failure);
    }
  }

  boolean areDone() {
    for (CompletableFuture<Void> future : futures) {
      if (!future.isDone()) {
        return false;
      }
    }
    return true;
  }

  private static void complete(CompletableFuture<Void> future, @Nullable Throwable failure) {
    if (failure == null) {
      future.complete(null);
    } else {
      future.completeExceptionally(failure);
    }
  }
}
