package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;

/** What each key does. The game's keys become inputs, and the others control the loop. */
final class Keys {
  static final String[][] HELP = {
    {"\u2190 \u2192", "move"}, {"Space", "launch"}, {"P", "pause"}, {"N", "one tick"},
    {"\u2193 \u2191", "speed"}, {"S", "stall"}, {"W", "strategy"}, {"A", "autopilot"}
  };

  private static final long STALL_NANOS = 400_000_000;

  private Keys() {}

  /** Takes a key by the name that browsers give it, on any thread. */
  static void change(Loop loop, String key, boolean down) {
    switch (key) {
      case "ArrowLeft" -> loop.send(new Breakout.Press(Breakout.Key.LEFT, down));
      case "ArrowRight" -> loop.send(new Breakout.Press(Breakout.Key.RIGHT, down));
      case "Space" -> loop.send(new Breakout.Press(Breakout.Key.SPACE, down));
      case "KeyA" -> loop.send(new Breakout.Press(Breakout.Key.AUTOPILOT, down));
      default -> {
        if (down && loop.state() != LoopState.STOPPED) {
          control(loop, key);
        }
      }
    }
  }

  /** A window with no focus hears of no release. */
  static void releaseAll(Loop loop) {
    change(loop, "ArrowLeft", false);
    change(loop, "ArrowRight", false);
  }

  private static void control(Loop loop, String key) {
    switch (key) {
      case "KeyP" -> {
        if (loop.state() == LoopState.PAUSED) {
          loop.resume();
        } else {
          loop.pause();
        }
      }
      case "KeyN" -> {
        loop.pause();
        loop.step(1);
      }
      case "ArrowDown" -> loop.setSpeed(Math.max(1 / 8.0, loop.speed() / 2));
      case "ArrowUp" -> loop.setSpeed(Math.min(16, loop.speed() * 2));
      case "KeyS" -> loop.execute(Keys::stall);
      case "Escape" -> loop.stop();
      default -> {}
    }
  }

  private static void stall() {
    long startNanos = System.nanoTime();
    while (System.nanoTime() - startNanos < STALL_NANOS) {
      // Busy, as a slow hook would be.
    }
  }
}
