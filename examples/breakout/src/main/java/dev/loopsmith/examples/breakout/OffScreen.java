package dev.loopsmith.examples.breakout;

import java.awt.image.BufferedImage;
import java.util.function.Consumer;

/**
 * An image that nobody sees. It gets no text, since a machine with no display may have no fonts.
 */
final class OffScreen implements Screen {
  private final BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);

  @Override
  public void draw(Consumer<Pen> painter) {
    Pen.paint(image.createGraphics(), false, painter);
  }
}
