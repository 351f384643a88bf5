package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each host moves an orange square over dark blue. Counts are judged by game time alone. */
@OnEachJdk
class HostsIT {
  private static final int BACKGROUND = 0x102040;
  private static final int SQUARE = 0xFF8000;
  private static final String MESA = "libGLX_mesa.so.0";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"--cap", "--vsync"})
  void lwjgl(String pacing) throws Exception {
    Machine.library(MESA);
    assertRate(play("host-lwjgl", pacing), "(\\d+) updates", 120);
  }

  @Test
  void javaFx() throws Exception {
    Machine.library("libgtk-3.so.0");
    assertRate(play("host-javafx"), "(\\d+) updates", 20);
  }

  @Test
  void libGdx() throws Exception {
    Machine.library(MESA);
    String output = play("host-libgdx");
    assertRate(output, "(\\d+) updates", 120);
    assertRate(output, "(\\d+) decisions", 5);
  }

  @Test
  void handWritten() throws Exception {
    String output = play("hand-written");
    assertThat(number(output, "(\\d+) updates"))
        .isPositive()
        .isEqualTo(number(output, "(\\d+) frames"));
  }

  private String play(String example, String... arguments) throws Exception {
    try (Display display = new Display(folder);
        Program game = display.start(Program.example(example, List.of(), arguments))) {
      display.focus(game, "Loopsmith");
      Rectangle window =
          display.awaitBounds(
              game, "the background", BACKGROUND, Display.SCREEN, HostsIT::fillsTheWindow);
      Rectangle first =
          display.awaitBounds(
              game, "the square", SQUARE, Display.SCREEN, square -> isSquare(square, window));
      display.awaitBounds(
          game,
          "the square move",
          SQUARE,
          Display.SCREEN,
          square -> isSquare(square, window) && Math.abs(square.x - first.x) > 40);
      game.awaitOutput(Manual.REPORT.substring(2));
      display.xdotool("key", "Escape");
      return game.awaitExit(0);
    }
  }

  /** JavaFX takes for its scene the few rows that a fixed-size window's border gives up. */
  private static boolean fillsTheWindow(Rectangle shape) {
    return shape.width == 480 && shape.height >= 320 && shape.height < 330;
  }

  private static boolean isSquare(Rectangle shape, Rectangle window) {
    return window.contains(shape) && shape.height == 40 && Math.abs(shape.width - 40) <= 1;
  }

  private static void assertRate(String output, String count, double perSecond) {
    assertThat(number(output, count))
        .isPositive()
        .isCloseTo(number(output, "in (\\d+) ms") * perSecond / 1000, within(1.0));
  }

  private static double number(String output, String regex) {
    MatchResult found =
        Pattern.compile(regex)
            .matcher(output)
            .results()
            .findFirst()
            .orElseThrow(() -> new AssertionError("No " + regex + " in:\n" + output));
    return Double.parseDouble(found.group(1));
  }
}
