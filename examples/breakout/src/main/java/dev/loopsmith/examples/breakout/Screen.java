package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import java.util.function.Consumer;

/** Somewhere to draw the game and its overlay. */
interface Screen {
  int WIDTH = World.WIDTH + Overlay.WIDTH;
  int HEIGHT = World.HEIGHT;

  default void open(Loop loop, Keys keys) throws Exception {}

  void draw(Consumer<Pen> painter);
}
