package dev.loopsmith.examples.breakout;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.WaitStrategies;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Locale;

/** Breakout. With no display it plays itself off screen for five seconds. */
@LoopConfig(
    updatesPerSecond = 120,
    framesPerSecond = Breakout.FRAMES_PER_SECOND,
    syncDisplay = true,
    stopOnExit = true)
public final class Breakout {
  static final int FRAMES_PER_SECOND = 60;

  private static final int OFF_SCREEN_SECONDS = 5;

  private final World world = new World();
  private final Overlay overlay = new Overlay();
  private final Keys keys = new Keys(world, WaitStrategies.discover().names());
  private final Screen screen;

  private Breakout(Screen screen) {
    this.screen = screen;
    world.autopilot = screen instanceof OffScreen;
  }

  public static void main(String[] args) {
    try {
      Breakout game =
          new Breakout(GraphicsEnvironment.isHeadless() ? new OffScreen() : new GameWindow());
      BreakoutLoop.builder(game)
          .listener(game.overlay.graph)
          .onStall(Duration.ofMillis(200), game.overlay::showStall)
          .build()
          .run();
    } catch (IllegalArgumentException | UncheckedIOException e) {
      System.err.println(e.getMessage());
      System.exit(2);
    } catch (AWTError e) {
      System.err.println(e.getMessage() + " Unset DISPLAY to play off screen.");
      System.exit(2);
    }
  }

  @OnStart
  void open(Loop loop) throws Exception {
    screen.open(loop, keys);
    // The first drawing loads fonts. Here, that is not game time.
    render(loop, 0);
  }

  @BeforeFrame
  void steer() {
    world.steering = keys.steering();
  }

  @Update
  void update(double seconds) {
    world.update(seconds);
  }

  @Render
  void render(Loop loop, double alpha) {
    screen.draw(
        pen -> {
          WorldPainter.paint(pen, world, alpha, loop.state());
          overlay.paint(pen, loop);
        });
  }

  @OnMetrics
  void report(Loop loop, LoopMetrics metrics) {
    overlay.show(metrics);
    if (screen instanceof OffScreen) {
      System.out.println(metrics);
      if (metrics.realTime().toSeconds() >= OFF_SCREEN_SECONDS) {
        loop.stop();
      }
    }
  }

  @OnStop
  void close(Loop loop) {

    System.out.printf(
        Locale.ROOT,
        "Score %d after %.1f s, waiting with %s%n",
        world.score,
        (double) loop.metrics().gameTime().toMillis() / 1000,
        loop.waitStrategy());
  }
}
