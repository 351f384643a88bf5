package dev.loopsmith.integration;

import static dev.loopsmith.runtime.input.PointerChange.MIDDLE;
import static dev.loopsmith.runtime.input.PointerChange.PRIMARY;
import static dev.loopsmith.runtime.input.PointerChange.SECONDARY;
import static java.awt.event.KeyEvent.KEY_LOCATION_LEFT;
import static java.awt.event.KeyEvent.KEY_LOCATION_RIGHT;
import static java.awt.event.KeyEvent.VK_A;
import static java.awt.event.KeyEvent.VK_B;
import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static java.awt.event.KeyEvent.VK_TAB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.LocatedKeyChange;
import dev.loopsmith.runtime.input.PointerChange;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real keys and a real pointer reach a bound game. The auto-repeat is the X server's own. */
@OnEachJdk
@Tag("full")
class BindInputIT {
  private static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1");
  private static final int REPEATS = 15;

  @TempDir Path folder;
  private Display display;
  private Program game;
  private String window;
  private Rectangle surface;

  @BeforeEach
  void openDisplay() throws Exception {
    display = new Display(folder);
  }

  @AfterEach
  void close() throws Exception {
    if (game != null) {
      game.close();
    }
    if (display != null) {
      display.close();
    }
  }

  @Test
  void aKeyThatRepeatsUntilAnotherProgramTakesTheFocusIsOnePressAndOneRelease() throws Exception {
    open("canvas", "surface", "after");
    awaitFocusIn("surface");
    try (Program other = display.start(Program.example("hand-written", QUICK_START))) {
      String otherWindow = display.focus(other, "Loopsmith by hand");
      awaitFocusIn("nothing");
      activate();
      display.xdotool("keydown", "a");
      game.await("the repeats", () -> lines("surface heard " + VK_A).size() > REPEATS);
      display.xdotool("windowactivate", "--sync", otherWindow);
      awaitInput(up(VK_A));
      display.xdotool("keyup", "a");
      activate();
    }
    display.xdotool("key", "b");
    assertKeys(down(VK_A), up(VK_A), down(VK_B), up(VK_B));
  }

  @ParameterizedTest
  @CsvSource({
    "panel, surface, before, surface",
    "panel, surface, after, surface",
    "canvas, surface, before, surface",
    "panel, frame, before, button",
    "canvas, frame, after, button"
  })
  void keysAndThePointerArrive(String kind, String bound, String when, String focusOwner)
      throws Exception {
    open(kind, bound, when);
    awaitFocusIn(focusOwner);
    display.xdotool("key", "Tab", "keydown", "a");
    awaitInput(down(VK_A));

    // A canvas takes the focus with the first click, which must not release the key.
    moveTo(30, 40);
    awaitInput(new PointerChange(30, 40, 0));
    display.xdotool("mousedown", "1", "mousedown", "3", "mouseup", "1");
    moveTo(250, 60);
    display.xdotool("mouseup", "3");
    moveTo(50, 70);
    display.xdotool("key", "b");
    awaitInput(up(VK_B));

    display.xdotool("mousedown", "2");
    awaitFocusIn("dialog");
    awaitInput(up(VK_A));
    display.xdotool("keyup", "a", "mouseup", "2", "key", "Tab", "key", "c");
    game.awaitOutput("dialog heard 67");
    activate();
    display.xdotool("key", "b");

    assertKeys(
        down(VK_TAB), up(VK_TAB), down(VK_A), down(VK_B), up(VK_B), up(VK_A), down(VK_B), up(VK_B));
    assertThat(lines("PointerChange"))
        .containsSubsequence(
            texts(
                new PointerChange(30, 40, PRIMARY),
                new PointerChange(30, 40, PRIMARY | SECONDARY),
                new PointerChange(30, 40, SECONDARY),
                new PointerChange(250, 60, SECONDARY),
                new PointerChange(250, 60, 0),
                new PointerChange(50, 70, MIDDLE),
                new PointerChange(50, 70, 0)));
  }

  @Test
  void aButtonBesideThePanelTakesTheKeysAndAClickGivesThemBack() throws Exception {
    open("panel", "surface", "after");
    awaitFocusIn("surface");
    display.xdotool("keydown", "a");
    awaitInput(down(VK_A));
    moveTo(100, -10);
    display.xdotool("click", "1");
    awaitInput(up(VK_A));
    display.xdotool("keyup", "a", "key", "c");
    game.awaitOutput("button heard 67");
    moveTo(100, 10);
    display.xdotool("click", "1");
    awaitFocusIn("surface");
    display.xdotool("key", "b");
    assertKeys(down(VK_A), up(VK_A), down(VK_B), up(VK_B));
  }

  @Test
  void aCodeIsDownUntilBothOfItsKeysAreUp() throws Exception {
    open("canvas", "surface", "after");
    awaitFocusIn("surface");
    for (List<String> twins : List.of(TwinKeys.SHIFT, TwinKeys.CONTROL, TwinKeys.ENTER)) {
      display.xdotool(TwinKeys.overlapping(twins));
    }
    assertKeys(
        Stream.of(VK_SHIFT, VK_CONTROL, VK_ENTER)
            .flatMap(code -> Stream.of(down(code), down(VK_A), up(VK_A), up(code)))
            .toArray());
    assertThat(lines("LocatedKeyChange[code=" + VK_SHIFT))
        .containsExactly(
            texts(
                new LocatedKeyChange(VK_SHIFT, KEY_LOCATION_LEFT, true),
                new LocatedKeyChange(VK_SHIFT, KEY_LOCATION_RIGHT, true),
                new LocatedKeyChange(VK_SHIFT, KEY_LOCATION_LEFT, false),
                new LocatedKeyChange(VK_SHIFT, KEY_LOCATION_RIGHT, false)));
  }

  private void open(String... arguments) throws Exception {
    game = display.start(Jars.program(BoundWindow.class, QUICK_START, arguments));
    window = display.focus(game, "Bound");
    surface =
        display.awaitBounds(
            game,
            "the surface",
            BoundWindow.SURFACE,
            Display.SCREEN,
            box -> box.width == 200 && box.height > 100);
  }

  private void activate() throws Exception {
    display.xdotool("windowactivate", "--sync", window);
    awaitFocusIn("surface|button");
  }

  private void awaitFocusIn(String names) throws Exception {
    game.await(
        "the focus in " + names,
        () ->
            lines("focus in ").stream()
                .reduce("", (earlier, later) -> later)
                .matches("focus in (" + names + ")"));
  }

  private void moveTo(int x, int y) throws Exception {
    display.xdotool("mousemove", String.valueOf(surface.x + x), String.valueOf(surface.y + y));
  }

  private void awaitInput(Object input) throws Exception {
    game.await(input.toString(), () -> !lines(input.toString()).isEmpty());
  }

  private void assertKeys(Object... changes) throws Exception {
    game.await(changes.length + " changes", () -> lines("KeyChange").size() >= changes.length);
    assertThat(lines("KeyChange")).containsExactly(texts(changes));
  }

  private List<String> lines(String start) throws Exception {
    return game.output().lines().filter(line -> line.startsWith(start)).toList();
  }

  private static String[] texts(Object... inputs) {
    return Stream.of(inputs).map(Object::toString).toArray(String[]::new);
  }

  private static KeyChange down(int code) {
    return new KeyChange(code, true);
  }

  private static KeyChange up(int code) {
    return new KeyChange(code, false);
  }
}
