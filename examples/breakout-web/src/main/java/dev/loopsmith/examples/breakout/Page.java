package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.input.InputFeed;
import java.awt.event.KeyEvent;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Runs the game in a browser. An address that ends in {@code #7} plays the game of seed 7. */
public final class Page {
  private Page() {}

  public static void main(String[] args) {
    Window window = Window.current();
    Pen pen = new CanvasPen((HTMLCanvasElement) window.getDocument().getElementById("game"));
    Breakout game = new Breakout(pen, List.of());
    LoopBuilder<BreakoutLoop> builder =
        BreakoutLoop.builder(game)
            .listener(game.overlay.graph)
            .smoothFrames(true)
            .keepHistory(Rewind.HISTORY);
    String fragment = window.getLocation().getHash();
    if (fragment.matches("#\\d{1,18}")) {
      builder.seed(Long.parseLong(fragment.substring(1)));
    }
    Loop loop = builder.build();

    InputFeed feed = new InputFeed(loop);
    feed.watchKeys(key -> game.rewind.watch(key, loop));
    PageKeys.connect(window, feed, Page::codeOf);
    for (String change : List.of("blur", "focus", "visibilitychange")) {
      window.addEventListener(change, e -> loop.setActive(isInFront()));
    }
    requestFrame(loop);
  }

  private static void requestFrame(Loop loop) {
    Window.requestAnimationFrame(
        millis -> {
          loop.advanceTo(Math.round(millis * 1e6));
          requestFrame(loop);
        });
  }

  /**
   * The game's keys have AWT's codes here too, but for Enter. A page cannot quit, so Esc pauses.
   */
  private static int codeOf(int code) {
    return code == '\r' ? KeyEvent.VK_ENTER : code == KeyEvent.VK_ESCAPE ? KeyEvent.VK_P : code;
  }

  @JSBody(script = "return document.hasFocus() && !document.hidden;")
  private static native boolean isInFront();
}
