package dev.loopsmith.examples.breakout;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A pen that keeps what a player would see in the last frame. */
final class Screen implements Pen {
  List<String> texts = List.of();

  /** The ball's middle; null if none was drawn, or something was drawn over it. */
  Point2D ball;

  private List<String> nextTexts = new ArrayList<>();
  private Point2D nextBall;

  @Override
  public void show() {
    texts = nextTexts;
    ball = nextBall;
    nextTexts = new ArrayList<>();
    nextBall = null;
  }

  @Override
  public void box(int colour, int x, int y, int width, int height) {
    if (nextBall != null && new Rectangle2D.Double(x, y, width, height).contains(nextBall)) {
      nextBall = null;
    }
  }

  @Override
  public void pill(int colour, double x, double y, double width, double height) {
    if (colour == 0xFFFFFF) {
      nextBall = new Point2D.Double(x + width / 2, y + height / 2);
    }
  }

  @Override
  public void text(String text, Face face, int colour, int x, int baseline, double anchor) {
    nextTexts.add(text);
  }
}
