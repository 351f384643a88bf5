package dev.loopsmith.examples.breakout;

import dev.loopsmith.*;
import dev.loopsmith.runtime.input.*;
import org.teavm.jso.browser.Window;

/** Prints what the demo's PageKeys gives a feed. */
@LoopConfig
public class KeyLog {
  @OnInput
  void key(KeyChange change) {}

  public static void main(String[] args) {
    InputFeed feed = new InputFeed(KeyLogLoop.create(new KeyLog()));
    feed.watchKeys(key -> System.out.println((key.down() ? "+" : "-") + key.code()));
    PageKeys.connect(Window.current(), feed, code -> code);
  }
}
