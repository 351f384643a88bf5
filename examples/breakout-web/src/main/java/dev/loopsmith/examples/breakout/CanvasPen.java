package dev.loopsmith.examples.breakout;

import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws on a page's canvas. */
final class CanvasPen implements Pen {
  private final CanvasRenderingContext2D context;

  CanvasPen(HTMLCanvasElement canvas) {
    canvas.setWidth(WIDTH);
    canvas.setHeight(HEIGHT);
    context = (CanvasRenderingContext2D) canvas.getContext("2d");
  }

  @Override
  public void box(int colour, int x, int y, int width, int height) {
    use(colour);
    context.fillRect(x, y, width, height);
  }

  @Override
  public void pill(int colour, double x, double y, double width, double height) {
    double radius = height / 2;
    use(colour);
    context.beginPath();
    context.arc(x + radius, y + radius, radius, Math.PI / 2, -Math.PI / 2);
    context.arc(x + width - radius, y + radius, radius, -Math.PI / 2, Math.PI / 2);
    context.fill();
  }

  @Override
  public void text(String text, Face face, int colour, int x, int baseline, double anchor) {
    use(colour);
    context.setFont((face == Face.SMALL ? "" : "bold ") + face.pixels + "px sans-serif");
    context.fillText(text, x - anchor * context.measureText(text).getWidth(), baseline);
  }

  private void use(int colour) {
    // The extra digit keeps the leading zeros.
    context.setFillStyle("#" + Integer.toHexString(0x1000000 | colour).substring(1));
  }
}
