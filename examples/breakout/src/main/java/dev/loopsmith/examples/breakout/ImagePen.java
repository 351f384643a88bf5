package dev.loopsmith.examples.breakout;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.RenderingHints;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** Draws into an image. With no display it leaves out text, since there may be no fonts. */
class ImagePen implements Pen {
  final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
  private final Graphics2D graphics = image.createGraphics();

  ImagePen() {
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
  }

  @Override
  public void box(int colour, int x, int y, int width, int height) {
    graphics.setColor(new Color(colour));
    graphics.fillRect(x, y, width, height);
  }

  @Override
  public void pill(int colour, double x, double y, double width, double height) {
    graphics.setColor(new Color(colour));
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.fill(new RoundRectangle2D.Double(x, y, width, height, height, height));
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
  }

  @Override
  public void text(String text, Face face, int colour, int x, int baseline, double anchor) {
    if (!GraphicsEnvironment.isHeadless()) {
      graphics.setFont(
          new Font(Font.SANS_SERIF, face == Face.SMALL ? Font.PLAIN : Font.BOLD, face.pixels));
      graphics.setColor(new Color(colour));
      graphics.drawString(
          text, x - (int) (anchor * graphics.getFontMetrics().stringWidth(text)), baseline);
    }
  }
}
