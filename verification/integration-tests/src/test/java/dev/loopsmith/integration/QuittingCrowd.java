package dev.loopsmith.integration;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import java.util.concurrent.CompletableFuture;

/** Exits with 1,000 loops, of which the first ends but holds its thread, and a tenth never end. */
final class QuittingCrowd {
  private static final int LOOPS = 1000;

  private QuittingCrowd() {}

  @LoopConfig(name = "PromptLoop", stopOnExit = true)
  static final class Prompt {
    @Update
    void update() {}
  }

  @LoopConfig(name = "StuckLoop", stopOnExit = true)
  static final class Stuck {
    @Update
    void update() {}

    @OnStop
    void saveForEver() {
      new CompletableFuture<>().join();
    }
  }

  @SuppressWarnings("FutureReturnValueIgnored")
  public static void main(String[] args) {
    for (int i = 0; i < LOOPS; i++) {
      Loop loop = i % 10 == 3 ? StuckLoop.create(new Stuck()) : PromptLoop.create(new Prompt());
      if (i == 0) {
        // Ended, but with a future that is never completed, since the callback before it blocks.
        loop.completion().thenRun(new CompletableFuture<>()::join);
        loop.completion();
      }
      loop.advance(0);
    }
    System.exit(Quitting.STATUS);
  }
}
