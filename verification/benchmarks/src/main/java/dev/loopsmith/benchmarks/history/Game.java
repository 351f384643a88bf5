package dev.loopsmith.benchmarks.history;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;

/** A game whose state is whatever its tick has captured. */
@LoopConfig(updatesPerSecond = 60, metrics = false)
final class Game {
  /** A frame of this length runs one tick. */
  static final long TICK_NANOS = 16_666_667;

  private final Runnable tick;

  private Game(Runnable tick) {
    this.tick = tick;
  }

  static LoopBuilder<GameLoop> builder(Runnable tick) {
    return GameLoop.builder(new Game(tick)).clock(new ManualClock());
  }

  @OnInput
  void hear(String word) {}

  @Update
  void update() {
    tick.run();
  }
}
