package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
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
    Loop loop =
        BreakoutLoop.builder(game)
            .listener(game.overlay.graph)
            .onStall(Duration.ofMillis(200), game.overlay::showStall)
            .build();
    if (offScreen && loop.isReplaying()) {
      loop.setSpeed(Double.POSITIVE_INFINITY);
    } else if (offScreen) {
      loop.send(new KeyChange(KeyEvent.VK_A, true));
      loop.time().every(Duration.ofSeconds(1), () -> System.out.println(loop.metrics()));
      loop.time().after(OFF_SCREEN, loop::stop);
    }
    loop.run();
  }
}
