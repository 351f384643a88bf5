package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.rules.Vec;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.image.BufferedImage;
import java.util.List;

/** The duel's colours and type, and a few strokes. */
final class Pen {
  static final Color PANEL = new Color(0x0A0D18);
  static final Color FLOOR = new Color(0x131A2E);
  static final Color LINES = new Color(0x34436E);
  static final Color TEXT = new Color(0xE6EBF7);
  static final Color DIM = new Color(0x8F9BBA);
  static final Color GOLD = new Color(0xFFD65A);
  static final Color BAD = new Color(0xFF5A5A);

  static final Font SMALL = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
  static final Font LABEL = new Font(Font.SANS_SERIF, Font.BOLD, 15);
  static final Font BANNER = new Font(Font.SANS_SERIF, Font.BOLD | Font.ITALIC, 34);

  static final double LEFT = 0;
  static final double CENTRE = 0.5;
  static final double RIGHT = 1;

  private static final List<Color> PLAYERS =
      List.of(new Color(0x38C8FF), new Color(0xFF6B9D), new Color(0x9BE564), new Color(0xB794FF));

  final Graphics2D graphics;

  Pen(BufferedImage image) {
    graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  static Color colourOf(int player) {
    return PLAYERS.get(player);
  }

  static Color faded(Color colour, double opacity) {
    return new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int) (255 * opacity));
  }

  static Shape circle(Vec middle, double radius) {
    return new Ellipse2D.Double(middle.x() - radius, middle.y() - radius, 2 * radius, 2 * radius);
  }

  void fill(Shape shape, Color colour) {
    graphics.setColor(colour);
    graphics.fill(shape);
  }

  void outline(Shape shape, Color colour, double width) {
    graphics.setColor(colour);
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(shape);
  }

  void line(Vec from, Vec to, Color colour, double width) {
    outline(new Line2D.Double(from.x(), from.y(), to.x(), to.y()), colour, width);
  }

  int widthOf(String text, Font font) {
    return graphics.getFontMetrics(font).stringWidth(text);
  }

  void text(String text, Font font, Color colour, double x, double y, double alignment) {
    graphics.setFont(font);
    graphics.setColor(colour);
    graphics.drawString(text, (int) (x - widthOf(text, font) * alignment), (int) y);
  }
}
