package dev.loopsmith.examples.breakout;

import dev.loopsmith.runtime.input.InputFeed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;

/** Passes a page's keys to a feed, and releases those whose release the browser keeps back. */
final class PageKeys {
  private final InputFeed feed;
  private final IntUnaryOperator codes;

  /** By the physical key, since a release need not have the code that its press had. */
  private final Map<String, Key> pressed = new HashMap<>();

  private record Key(int code, int location) {}

  private PageKeys(InputFeed feed, IntUnaryOperator codes) {
    this.feed = feed;
    this.codes = codes;
  }

  /** Takes the function that turns an event's {@code keyCode} into the game's code. */
  static void connect(Window window, InputFeed feed, IntUnaryOperator codes) {
    PageKeys keys = new PageKeys(feed, codes);
    // These capture, so that no element can stop an event on its way.
    window.addEventListener("keydown", (KeyboardEvent event) -> keys.press(event), true);
    window.addEventListener("keyup", (KeyboardEvent event) -> keys.release(event), true);
    for (String type : List.of("contextmenu", "dragstart", "mousedown")) {
      window.addEventListener(type, keys::releaseIfTheBrowserTakesOver);
    }
    window.addEventListener("blur", event -> feed.releaseAll());
    window.addEventListener("visibilitychange", event -> feed.releaseAll());
  }

  /** A menu, a drag and a drop-down list take the keyboard, while the page keeps the focus. */
  private void releaseIfTheBrowserTakesOver(Event event) {
    if (!isPrevented(event) && (!event.getType().equals("mousedown") || isOnAList(event))) {
      feed.releaseAll();
    }
  }

  private void press(KeyboardEvent event) {
    // A repeat could press a key again just before a menu opens. Chromium calls a twin one too.
    if (event.isRepeat() && pressed.containsKey(event.getCode())) {
      return;
    }
    Key key = keyOf(event);
    pressed.put(event.getCode(), key);
    boolean isModifier = List.of("Shift", "Control", "Alt").contains(event.getKey());
    if (event.isMetaKey()) {
      // macOS reports no release while Command is down.
      feed.releaseAll();
    } else if (isModifier || !(event.isCtrlKey() || event.isAltKey())) {
      feed.keyAt(key.code(), key.location(), true);
    }
  }

  private void release(KeyboardEvent event) {
    Key known = pressed.remove(event.getCode());
    Key key = known == null || event.getCode().isEmpty() ? keyOf(event) : known;
    feed.keyAt(key.code(), key.location(), false);
    // Here only one release comes for a pair of keys, so it has to count for both.
    if (("Shift".equals(event.getKey()) && isIn("Windows"))
        || ("Enter".equals(event.getKey()) && isIn("Chrome"))) {
      feed.key(key.code(), false);
    }
  }

  private Key keyOf(KeyboardEvent event) {
    return new Key(codes.applyAsInt(event.getKeyCode()), event.getLocation());
  }

  @JSBody(params = "event", script = "return event.defaultPrevented;")
  private static native boolean isPrevented(Event event);

  @JSBody(params = "event", script = "return event.target instanceof HTMLSelectElement;")
  private static native boolean isOnAList(Event event);

  @JSBody(params = "name", script = "return navigator.userAgent.includes(name);")
  private static native boolean isIn(String name);
}
