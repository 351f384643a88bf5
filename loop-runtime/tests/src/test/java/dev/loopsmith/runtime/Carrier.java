package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Game.MILLI;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.OnInput;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.util.function.Consumer;

/** A game whose state is one object of any class, and whose tick is given to it. */
@LoopConfig(updatesPerSecond = 50)
final class Carrier<T> {
  static final long TICK = 20 * MILLI;

  T load;
  int ticks;
  @Unsaved private final Consumer<Carrier<T>> tick;

  Carrier(T load, Consumer<Carrier<T>> tick) {
    this.load = load;
    this.tick = tick;
  }

  LoopBuilder<? extends Loop> builder() {
    return CarrierLoop.builder(this).clock(new ManualClock());
  }

  static void play(Loop loop, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      loop.advance(TICK);
    }
  }

  static void seek(Loop loop, long tick) {
    loop.history().seek(tick);
    loop.advance(0);
  }

  @OnInput
  void hear(String word) {}

  @Update
  void update() {
    ticks++;
    tick.accept(this);
  }
}
