package dev.loopsmith.examples.benchmarks.pacing;

/** Keeps one core busy until the process that started it has gone. */
final class CoreHog {
  private CoreHog() {}

  public static void main(String[] args) {
    ProcessHandle.current().parent().orElseThrow().onExit().thenRun(() -> System.exit(0));
    while (true) {
      Thread.onSpinWait();
    }
  }
}
