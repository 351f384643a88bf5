package dev.loopsmith.benchmarks.history;

/** One way to save a world of its own, and to bring it back. */
abstract class Contender {
  /** The states that each one keeps, so that all write to memory that has left the cache. */
  static final int KEPT_TICKS = 30;

  final String name;
  World world;

  Contender(String name, World.Plan plan) {
    this.name = name;
    world = World.of(plan);
  }

  /** Runs a tick and saves the state after it, with the meter on only the saving. */
  abstract void tickAndSave(Meter meter);

  /** Moves on and goes back to the last state saved, with the meter on only the going back. */
  abstract void tickAndRestore(Meter meter);

  /** Frees what it holds. */
  void close() {}
}
