import dev.loopsmith.runtime.ManualClock;

/** Runs the tutorial's first step until it stops itself. */
final class InTheTerminal {
  public static void main(String[] args) {
    StarfallLoop.builder(new Starfall()).clock(new ManualClock()).build().run();
  }
}
