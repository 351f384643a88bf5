import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.ManualClock;

/** Watches the star of the tutorial's second step. */
final class Watching {
  public static void main(String[] args) {
    Starfall game = new Starfall();
    Screen screen = game.screen;
    ManualClock clock = new ManualClock();
    try (Loop loop = StarfallLoop.builder(game).clock(clock).build()) {
      while (screen.starY < 10) {
        clock.advance(loop.poll());
      }
      for (int frame = 0; frame < 240; frame++) {
        double before = screen.starY;
        clock.advance(loop.poll());
        assertThat(screen.starY - before).as("a frame's fall").isCloseTo(160.0 / 120, within(0.05));
      }
      for (int frame = 0; frame < 120; frame++) {
        clock.advance(loop.poll());
      }
      assertThat(screen.starY).as("the star, back near the top").isBetween(0.0, 20.0);
      assertThat(screen.framesShown).isGreaterThan(360);
    }
  }
}
