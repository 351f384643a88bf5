package game;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Update;

/** A game that knows nothing of plugins. */
@LoopConfig(updatesPerSecond = 10)
public final class Plain {
  int steps;

  @Update
  void update() {
    steps++;
  }

  public static void main(String[] args) {
    try (Loop loop = PlainLoop.create(new Plain())) {
      for (int frame = 0; frame < 5; frame++) {
        loop.advance(100_000_000);
      }
    }
  }
}
