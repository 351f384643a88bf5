package dev.loopsmith.examples.javafx;

import dev.loopsmith.runtime.input.InputFeed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;

/** Passes a stage's keys to a feed, whichever scene and control has the focus. */
final class FxKeys {
  private static final boolean WINDOWS = System.getProperty("os.name").startsWith("Windows");

  private FxKeys() {}

  static void connect(Stage stage, InputFeed feed) {
    List<KeyCode> modifiersDown = new ArrayList<>();
    // A filter hears of a key before a control can consume it.
    stage.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          KeyCode key = event.getCode();
          if (key.isModifierKey() && Collections.frequency(modifiersDown, key) < 2) {
            modifiersDown.add(key);
          }
          feed.key(key.getCode(), true);
        });
    stage.addEventFilter(
        KeyEvent.KEY_RELEASED,
        event -> {
          KeyCode key = event.getCode();
          modifiersDown.remove(key);
          // Windows repeats a held modifier, so its presses cannot be counted there.
          boolean twinIsDown = WINDOWS ? isStillDown(event) : modifiersDown.contains(key);
          feed.key(key.getCode(), twinIsDown);
        });
    stage
        .focusedProperty()
        .addListener(
            (property, was, focused) -> {
              modifiersDown.clear();
              feed.releaseAll();
            });
  }

  private static boolean isStillDown(KeyEvent release) {
    return switch (release.getCode()) {
      case SHIFT -> release.isShiftDown();
      case CONTROL -> release.isControlDown();
      case ALT -> release.isAltDown();
      case WINDOWS -> release.isMetaDown();
      default -> false;
    };
  }
}
