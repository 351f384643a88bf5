package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.LoopBuilder;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Runs the game in a browser. An address that ends in {@code #7} plays the game of seed 7. */
public final class Page {
  private Page() {}

  public static void main(String[] args) {
    Window window = Window.current();
    Breakout game =
        new Breakout(
            new CanvasPen((HTMLCanvasElement) window.getDocument().getElementById("game")));
    LoopBuilder<BreakoutLoop> builder =
        BreakoutLoop.builder(game).listener(game.overlay.graph).smoothFrames(true);
    String fragment = window.getLocation().getHash();
    if (fragment.matches("#\\d{1,18}")) {
      builder.seed(Long.parseLong(fragment.substring(1)));
    }
    Loop loop = builder.build();

    window.addEventListener("keydown", (KeyboardEvent event) -> onKey(loop, event, true));
    window.addEventListener("keyup", (KeyboardEvent event) -> onKey(loop, event, false));
    window.addEventListener("blur", event -> Keys.releaseAll(loop));
    window.getDocument().addEventListener("visibilitychange", event -> loop.setActive(!isHidden()));
    requestFrame(loop);
  }

  private static void requestFrame(Loop loop) {
    Window.requestAnimationFrame(
        millis -> {
          loop.advanceTo(Math.round(millis * 1e6));
          if (loop.state() == LoopState.STOPPED) {
            System.out.println(loop.metrics());
            loop.close();
          } else {
            requestFrame(loop);
          }
        });
  }

  private static void onKey(Loop loop, KeyboardEvent event, boolean down) {
    if (!down || !(event.isCtrlKey() || event.isMetaKey() || event.isAltKey())) {
      Keys.change(loop, event.getCode(), down);
    }
  }

  @JSBody(script = "return document.hidden;")
  private static native boolean isHidden();
}
