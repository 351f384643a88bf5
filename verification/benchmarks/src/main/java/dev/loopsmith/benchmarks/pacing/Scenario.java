package dev.loopsmith.benchmarks.pacing;

/** A frame rate, and what else the machine is doing. */
record Scenario(Load load, int rate) {
  enum Load {
    IDLE,
    BUSY
  }

  @Override
  public String toString() {
    return rate + " Hz, " + (load == Load.IDLE ? "idle" : "every core busy");
  }
}
