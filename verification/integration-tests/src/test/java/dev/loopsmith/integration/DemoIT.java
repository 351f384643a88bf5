package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@OnEachJdk
class DemoIT {
  private static final String PLUGINS =
      "-Dloopsmith.plugins=" + Machine.CHECKOUT.resolve("examples/target/plugins");
  private static final int BALL = 0xFFFFFF;
  private static final int MENU = 0x182032;
  private static final int TIME_BAR = 0x4ADE9E;
  private static final int BOTTOM_BRICKS = 0xA58BFF;

  @TempDir Path folder;

  @Test
  void withNoDisplayItPlaysItselfOnAPluginThatHasADependency() throws Exception {
    Path trace = folder.resolve("trace.json");
    String output =
        Program.run(
            Program.example(
                "breakout",
                List.of(
                    "-Djava.awt.headless=true",
                    PLUGINS,
                    "-Dloopsmith.wait=backoff",
                    "-Dloopsmith.verify=true",
                    "-Dloopsmith.trace=" + trace)));
    assertThat(output)
        .containsPattern(" fps, [\\d.]+ ups")
        .contains("waiting with backoff")
        .doesNotContain("WARNING");
    assertThat(Files.readString(trace)).contains("\"ph\":\"X\"");
  }

  @Test
  @Tag("full")
  void itIsPlayedWithTheKeyboardAndReplayed() throws Exception {
    Path file = folder.resolve("bug.replay");
    try (Display display = new Display(folder);
        Program game =
            display.start(
                Program.example(
                    "breakout",
                    List.of(PLUGINS, "-Dloopsmith.history=600", "-Dloopsmith.record=" + file)))) {
      String window = display.focus(game, "Loopsmith Breakout");
      Rectangle bricks =
          display.awaitBounds(
              game, "the bricks", BOTTOM_BRICKS, Display.SCREEN, row -> row.width > 600);
      Rectangle field = new Rectangle(bricks.x, bricks.y - 186, bricks.width, 566);
      display.xdotool("key", "space");
      Rectangle served = display.awaitBounds(game, "the ball", BALL, field, ball -> true);

      display.xdotool("keydown", "Left");
      display.awaitBounds(
          game, "the paddle take the ball left", BALL, field, ball -> ball.x < served.x - 100);
      display.xdotool("keyup", "Left", "key", "p");
      display.awaitBounds(game, "the menu", MENU, field, menu -> menu.height == 200);
      display.xdotool("key", "Down", "Return");
      display.awaitBounds(game, "a new game's ball", BALL, field, ball -> ball.x >= served.x - 20);

      display.xdotool("key", "space", "n");
      game.await("the first step", () -> isStill(display, field));
      Rectangle held = display.awaitBounds(game, "the ball held", BALL, field, ball -> true);
      display.xdotool("key", "n");
      display.awaitBounds(game, "the ball step", BALL, field, ball -> ball.y < held.y);
      display.xdotool("key", "p", "a");
      display.awaitBounds(game, "the ball fly", BALL, field, ball -> ball.y < served.y - 100);

      Rectangle bar = new Rectangle(field.x, field.y + 562, field.width, 4);
      display.xdotool("keydown", "r");
      display.awaitBounds(game, "the start of the history", TIME_BAR, bar, done -> done.width < 15);
      display.xdotool("keyup", "r");
      game.await("the rewind end", () -> display.boundsOf(TIME_BAR, bar).isEmpty());
      // The autopilot has stayed on.
      display.awaitBounds(game, "the ball fly again", BALL, field, ball -> ball.y < served.y - 100);

      try (Program other = display.start(Program.example("hand-written", List.of()))) {
        display.xdotool("windowmove", display.focus(other, "Loopsmith by hand"), "900", "0");
        game.await("the game stand still with no focus", () -> isStill(display, field));
        display.xdotool("windowactivate", "--sync", window);
        game.await("the game go on", () -> !isStill(display, field));
      }

      // On a slow host the watchdog may get no turn during one stall.
      game.await(
          "a stall caught",
          () -> {
            display.xdotool("key", "s", "sleep", "0.5");
            return game.output().contains("Stalled in LoopKeys.stall()");
          });
      // The display repeats a key that is held, and it still counts once.
      display.xdotool("keydown", "w", "sleep", "1.5", "keyup", "w");
      display.xdotool("key", "Up", "w", "w", "w", "w", "w", "w", "w", "Escape");
      assertThat(game.awaitExit(0)).contains("waiting with native");

      String result = game.awaitOutput("Score \\d+ after \\d+ ticks").group();
      String replay = "-Dloopsmith.replay=" + file;
      assertThat(
              Program.run(Program.example("breakout", List.of(replay, "-Djava.awt.headless=true"))))
          .contains(result);
      try (Program again = display.start(Program.example("breakout", List.of(replay)))) {
        display.focus(again, "Loopsmith Breakout");
        display.xdotool("keydown", "Right");
        display.awaitBounds(again, "the end", TIME_BAR, bar, done -> done.width > 562);
        display.xdotool("sleep", "1", "keyup", "Right", "sleep", "1", "keydown", "Left");
        display.awaitBounds(again, "the start", TIME_BAR, bar, done -> done.width < 15);
        display.xdotool("keyup", "Left", "sleep", "0.5", "key", "p");
        assertThat(again.awaitExit(0)).contains(result);
      }
    }
  }

  /** Looks twice, further apart than the frames of an inactive loop. */
  private static boolean isStill(Display display, Rectangle field) throws Exception {
    Rectangle ball = display.boundsOf(BALL, field);
    Thread.sleep(1200);
    return ball.equals(display.boundsOf(BALL, field));
  }
}
