package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import java.awt.event.KeyEvent;
import java.util.List;

/** The keys that change how the loop runs, and nothing in the game. */
final class LoopKeys {
  private static final long STALL_NANOS = 400_000_000;

  private LoopKeys() {}

  static void press(int code, Loop loop, List<String> strategies) {
    if (code == KeyEvent.VK_ESCAPE) {
      loop.stop();
    } else if (code == KeyEvent.VK_DOWN) {
      loop.setSpeed(Math.max(1 / 8.0, loop.speed() / 2));
    } else if (code == KeyEvent.VK_UP) {
      loop.setSpeed(Math.min(16, loop.speed() * 2));
    } else if (code == KeyEvent.VK_S) {
      loop.execute(LoopKeys::stall);
    } else if (code == KeyEvent.VK_W && !strategies.isEmpty()) {
      int next = strategies.indexOf(loop.waitStrategy()) + 1;
      loop.setWaitStrategy(strategies.get(next % strategies.size()));
    }
  }

  private static void stall() {
    long startNanos = System.nanoTime();
    while (System.nanoTime() - startNanos < STALL_NANOS) {
      // Busy, as a slow hook would be.
    }
  }
}
