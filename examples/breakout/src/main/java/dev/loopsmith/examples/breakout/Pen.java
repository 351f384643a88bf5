package dev.loopsmith.examples.breakout;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.util.function.Consumer;

/** The game's palette, and the few kinds of mark that it makes. */
final class Pen {
  static final Color FIELD = new Color(0x0F1420);
  static final Color PANEL = new Color(0x182032);
  static final Color RULE = new Color(0x2A3550);
  static final Color TEXT = new Color(0xE8ECF4);
  static final Color FAINT = new Color(0x8793AB);
  static final Color GOOD = new Color(0x4ADE9E);
  static final Color BAD = new Color(0xFF6B7A);

  static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  static final Font BOLD = new Font(Font.SANS_SERIF, Font.BOLD, 13);
  static final Font LARGE = new Font(Font.SANS_SERIF, Font.BOLD, 22);

  static final double LEFT = 0;
  static final double CENTRE = 0.5;
  static final double RIGHT = 1;

  private final Graphics2D graphics;
  private final boolean hasFonts;

  private Pen(Graphics2D graphics, boolean hasFonts) {
    this.graphics = graphics;
    this.hasFonts = hasFonts;
  }

  static void paint(Graphics2D graphics, boolean hasFonts, Consumer<Pen> painter) {
    try {
      graphics.setRenderingHint(
          RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
      painter.accept(new Pen(graphics, hasFonts));
    } finally {
      graphics.dispose();
    }
  }

  void box(Color colour, int x, int y, int width, int height) {
    graphics.setColor(colour);
    graphics.fillRect(x, y, width, height);
  }

  /** Draws a shape with round ends, between pixels if need be, so that motion is smooth. */
  void pill(Color colour, double x, double y, double width, double height) {
    graphics.setColor(colour);
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.fill(new RoundRectangle2D.Double(x, y, width, height, height, height));
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
  }

  void text(String text, Font font, Color colour, int x, int baseline, double anchor) {
    if (hasFonts) {
      graphics.setFont(font);
      graphics.setColor(colour);
      graphics.drawString(
          text, x - (int) (anchor * graphics.getFontMetrics().stringWidth(text)), baseline);
    }
  }
}
