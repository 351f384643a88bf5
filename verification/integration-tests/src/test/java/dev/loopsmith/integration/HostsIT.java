package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each host moves an orange square over dark blue, which is green while Space is down. Counts are
 * judged by game time alone.
 */
@OnEachJdk
@Tag("full")
class HostsIT {
  private static final int BACKGROUND = 0x102040;
  private static final int SQUARE = 0xFF8000;
  private static final int SQUARE_WITH_SPACE = 0x008000;
  private static final String MESA = "libGLX_mesa.so.0";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"--cap", "--vsync"})
  void lwjgl(String pacing) throws Exception {
    Machine.library(MESA);
    assertRate(play("host-lwjgl", HostsIT::holdSpace, pacing), "(\\d+) updates", 120);
  }

  @Test
  void javaFx() throws Exception {
    Machine.library("libgtk-3.so.0");
    assertRate(play("host-javafx", HostsIT::holdSpace), "(\\d+) updates", 20);
  }

  @Test
  void libGdx() throws Exception {
    Machine.library(MESA);
    String output = play("host-libgdx", HostsIT::holdSpace);
    assertRate(output, "(\\d+) updates", 120);
    assertRate(output, "(\\d+) decisions", 5);
  }

  @Test
  void handWritten() throws Exception {
    String output = play("hand-written", (display, game, window) -> {});
    assertThat(number(output, "(\\d+) updates"))
        .isPositive()
        .isEqualTo(number(output, "(\\d+) frames"));
  }

  @Test
  void javaFxKeysPassAButtonAndOutlastATwin() throws Exception {
    Machine.library("libgtk-3.so.0");
    Path example = Machine.CHECKOUT.resolve("examples/host-javafx/target");
    List<Path> libraries = new ArrayList<>(Machine.childrenOf(example.resolve("lib")));
    libraries.add(javaFxControlsFor(libraries));
    libraries.add(example.resolve("host-javafx.jar"));
    String classPath = Jars.path(libraries.toArray());
    Path classes = Jars.TODAY.compile("javafx", folder.resolve("classes"), "-cp", classPath);
    try (Display display = new Display(folder);
        Program game =
            display.start(
                Jars.TODAY.java(
                    Machine.chosenJdk(),
                    Jars.path(classes, classPath),
                    "dev.loopsmith.examples.javafx.Buttons"))) {
      display.focus(game, "Buttons");
      game.awaitOutput("Focused");
      display.xdotool("key", "space", "Return", "Left", "Right", "Tab");
      display.xdotool(TwinKeys.overlapping(TwinKeys.SHIFT));
      display.xdotool(TwinKeys.overlapping(TwinKeys.CONTROL));
      display.xdotool("key", "b");
      game.awaitOutput("-66");
      assertThat(game.output().lines().filter(line -> line.matches("[+-]\\d+")))
          .containsExactly(
              "+32 -32 +10 -10 +37 -37 +39 -39 +9 -9 +16 +65 -65 -16 +17 +65 -65 -17 +66 -66"
                  .split(" "));
      assertThat(game.output()).contains("Clicked");
    }
  }

  /** The example has no controls, so Maven fetches those of its version. */
  private Path javaFxControlsFor(List<Path> libraries) throws Exception {
    String version = libraries.toString().replaceAll(".*javafx-graphics-([\\d.]+)-linux.*", "$1");
    Path controls = folder.resolve("controls");
    new Project(folder, Path.of(System.getProperty("user.repository")))
        .run(
            "mvn -q -N -f '%s' dependency:copy -Dartifact=org.openjfx:javafx-controls:%s:jar:linux -DoutputDirectory='%s'"
                .formatted(Machine.CHECKOUT.resolve("pom.xml"), version, controls));
    return Machine.childrenOf(controls).get(0);
  }

  private interface Player {
    void play(Display display, Program game, String window) throws Exception;
  }

  /** The second release comes while the window is away, so it never hears of that one. */
  private static void holdSpace(Display display, Program game, String window) throws Exception {
    display.xdotool("keydown", "space");
    awaitSquare(display, game, "a press", SQUARE_WITH_SPACE);
    display.xdotool("keyup", "space");
    awaitSquare(display, game, "a release", SQUARE);
    display.xdotool("keydown", "space");
    awaitSquare(display, game, "a second press", SQUARE_WITH_SPACE);
    display.xdotool("windowminimize", "--sync", window, "keyup", "space");
    display.xdotool("windowactivate", "--sync", window);
    awaitSquare(display, game, "the lost focus release the key", SQUARE);
  }

  private static void awaitSquare(Display display, Program game, String what, int rgb)
      throws Exception {
    display.awaitBounds(
        game, what, rgb, Display.SCREEN, square -> isSquare(square, Display.SCREEN));
  }

  private String play(String example, Player player, String... arguments) throws Exception {
    try (Display display = new Display(folder);
        Program game = display.start(Program.example(example, List.of(), arguments))) {
      String id = display.focus(game, "Loopsmith");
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
      player.play(display, game, id);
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
