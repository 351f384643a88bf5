package dev.loopsmith.benchmarks.pacing;

import java.util.concurrent.CompletableFuture;

/** Keeps one core busy until the process that started it has gone. */
final class CoreHog {
  private CoreHog() {}

  public static void main(String[] args) {
    CompletableFuture<?> parentExit = ProcessHandle.current().parent().orElseThrow().onExit();
    while (!parentExit.isDone()) {
      Thread.onSpinWait();
    }
  }
}
