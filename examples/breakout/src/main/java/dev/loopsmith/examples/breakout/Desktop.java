package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.WaitStrategies;
import dev.loopsmith.runtime.input.KeyChange;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.awt.event.KeyEvent;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;

/**
 * Runs the game in a window. With no display, it plays itself for five seconds, or replays as fast
 * as it can.
 */
public final class Desktop {
  private static final Duration OFF_SCREEN = Duration.ofSeconds(5);

  private Desktop() {}

  public static void main(String[] args) {
    try {
      play(GraphicsEnvironment.isHeadless());
    } catch (IllegalArgumentException | UncheckedIOException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    } catch (AWTError e) {
      System.err.println(e.getMessage() + " Unset DISPLAY to play off screen.");
      System.exit(2);
    }
  }

  private static void play(boolean offScreen) {
    Pen pen = offScreen ? new ImagePen() : new GameWindow();
    Breakout game = new Breakout(pen, WaitStrategies.discover().names());
    game.overlay.cpuNanos = ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime;
    LoopBuilder<BreakoutLoop> builder =
        BreakoutLoop.builder(game)
            .listener(game.overlay.graph)
            .onStall(Duration.ofMillis(200), game.overlay::showStall);
    if (System.getProperty("loopsmith.history", "").isEmpty()) {
      builder.keepHistory(Rewind.HISTORY);
    }
    Loop loop = builder.build();
    if (pen instanceof GameWindow window) {
      window.watcher = key -> game.rewind.watch(key, loop);
    } else if (loop.isReplaying()) {
      loop.setSpeed(Double.POSITIVE_INFINITY);
    } else {
      loop.send(new KeyChange(KeyEvent.VK_A, true));
      Runnable report = () -> System.out.println(loop.metrics());
      loop.time().every(Duration.ofSeconds(1), () -> loop.time().whenFinal(report));
      loop.time().after(OFF_SCREEN, loop::stop);
    }
    loop.run();
  }
}
