package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.OnStart;
import dev.loopsmith.Render;

/** The game's palette, and the few kinds of mark that it makes. Colours are 0xRRGGBB. */
interface Pen {
  int WIDTH = World.WIDTH + Overlay.WIDTH;
  int HEIGHT = World.HEIGHT;

  int FIELD = 0x0F1420;
  int PANEL = 0x182032;
  int RULE = 0x2A3550;
  int TEXT = 0xE8ECF4;
  int FAINT = 0x8793AB;
  int GOOD = 0x4ADE9E;
  int BAD = 0xFF6B7A;

  double LEFT = 0;
  double CENTRE = 0.5;
  double RIGHT = 1;

  enum Face {
    SMALL(12),
    BOLD(13),
    LARGE(22),
    HUGE(54);

    final int pixels;

    Face(int pixels) {
      this.pixels = pixels;
    }
  }

  @OnStart
  default void open(Loop loop) throws Exception {}

  /** Runs after all else has been drawn. */
  @Render
  default void show() {}

  void box(int colour, int x, int y, int width, int height);

  /** Draws a shape with round ends, between pixels if need be, so that motion is smooth. */
  void pill(int colour, double x, double y, double width, double height);

  void text(String text, Face face, int colour, int x, int baseline, double anchor);
}
