package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** What each key does. The window calls it through the loop, so it needs no locks. */
final class Keys {
  static final List<List<String>> HELP =
      List.of(
          List.of("\u2190 \u2192", "move"),
          List.of("Space", "launch"),
          List.of("P", "pause"),
          List.of("N", "one step"),
          List.of("\u2193 \u2191", "speed"),
          List.of("S", "stall"),
          List.of("W", "strategy"),
          List.of("A", "autopilot"));

  private static final long STALL_NANOS = 400_000_000;

  private final World world;
  private final List<String> strategies;
  private final Set<Integer> held = new HashSet<>();

  Keys(World world, List<String> strategies) {
    this.world = world;
    this.strategies = strategies;
  }

  int steering() {
    return (held.contains(KeyEvent.VK_RIGHT) ? 1 : 0) - (held.contains(KeyEvent.VK_LEFT) ? 1 : 0);
  }

  void pressed(int key, Loop loop) {
    held.add(key);
    switch (key) {
      case KeyEvent.VK_SPACE -> world.launch();
      case KeyEvent.VK_A -> world.autopilot = !world.autopilot;
      case KeyEvent.VK_P -> togglePause(loop);
      case KeyEvent.VK_N -> {
        loop.pause();
        loop.step(1);
      }
      case KeyEvent.VK_DOWN -> loop.setSpeed(Math.max(1 / 8.0, loop.speed() / 2));
      case KeyEvent.VK_UP -> loop.setSpeed(Math.min(16, loop.speed() * 2));
      case KeyEvent.VK_S -> stall();
      case KeyEvent.VK_W ->
          loop.setWaitStrategy(
              strategies.get((strategies.indexOf(loop.waitStrategy()) + 1) % strategies.size()));
      case KeyEvent.VK_ESCAPE -> loop.stop();
      default -> {}
    }
  }

  void released(int key) {
    held.remove(key);
  }

  /** A window with no focus hears of no release. */
  void releaseAll() {
    held.clear();
  }

  private static void togglePause(Loop loop) {
    if (loop.state() == LoopState.PAUSED) {
      loop.resume();
    } else {
      loop.pause();
    }
  }

  private static void stall() {
    for (long end = System.nanoTime() + STALL_NANOS; System.nanoTime() - end < 0; ) {
      LockSupport.parkNanos(end - System.nanoTime());
    }
  }
}
