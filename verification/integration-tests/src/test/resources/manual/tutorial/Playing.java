import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputFeed;
import java.util.function.DoubleSupplier;

/** Plays the tutorial's finished game by what is on its screen, and prints the window's title. */
final class Playing {
  private static final String PROMPT = "Space to play, arrows to move";
  private static final int FRAMES_IN_A_MINUTE = 120 * 60;

  private final Starfall game = new Starfall();
  private final Screen screen = game.screen;
  private final ManualClock clock = new ManualClock();
  private final Loop loop = StarfallLoop.builder(game).clock(clock).seed(1).build();
  private final InputFeed keyboard = new InputFeed(loop);

  public static void main(String[] args) {
    new Playing().play();
  }

  private void play() {
    frames(120);
    assertThat(screen.texts).containsExactly(PROMPT, "Score 0 Lives 0");
    assertThat(screen.hasStar).isFalse();

    keyboard.key(VK_LEFT, true);
    frames(120);
    assertThat(screen.bucketX).as("the bucket at the left wall").isEqualTo(40);

    tapSpace();
    int first = steerUntil("Score 1 Lives 3", () -> screen.starX);
    steerUntil("Score 9 Lives 3", () -> screen.starX);
    int tenth = steerUntil("Score 10 Lives 3", () -> screen.starX);
    assertThat(tenth).as("frames that the tenth star takes").isLessThan(first / 2);

    tapSpace();
    assertThat(screen.texts).as("after Space in mid-game").containsExactly("Score 10 Lives 3");

    steerUntil(PROMPT, () -> screen.starX < 240 ? 480 : 0);
    assertThat(screen.texts).contains("Score 10 Lives 0");

    tapSpace();
    assertThat(screen.texts).containsExactly("Score 0 Lives 3");
    assertThat(screen.hasStar).isTrue();

    System.out.println(screen.title);
    loop.close();
  }

  /** Returns how many frames it took for the text to appear. */
  private int steerUntil(String text, DoubleSupplier targetX) {
    int frames = 0;
    while (!screen.texts.contains(text) && frames++ < FRAMES_IN_A_MINUTE) {
      keyboard.key(VK_LEFT, screen.bucketX > targetX.getAsDouble() + 20);
      keyboard.key(VK_RIGHT, screen.bucketX < targetX.getAsDouble() - 20);
      frames(1);
    }
    assertThat(screen.texts).contains(text);
    return frames;
  }

  /** Presses and releases between two updates. */
  private void tapSpace() {
    keyboard.key(VK_SPACE, true);
    keyboard.key(VK_SPACE, false);
    frames(3);
  }

  private void frames(int count) {
    for (int frame = 0; frame < count; frame++) {
      clock.advance(loop.poll());
    }
  }
}
