package dev.loopsmith.benchmarks.pacing;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.text.DecimalFormat;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.LogAxis;
import org.jfree.chart.axis.NumberTickUnit;
import org.jfree.chart.block.RectangleConstraint;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.DefaultXYDataset;

/** Draws error against CPU, a panel for each scenario. Best is at the bottom left. */
final class PacingChart {
  private static final int PANEL = 340;
  private static final int LEGEND_HEIGHT = 56;
  private static final int[] COLOURS = {
    0xD62728, 0x1F77B4, 0x2CA02C, 0x9467BD, 0xFF7F0E, 0x222222, 0x17BECF
  };
  private static final Font FONT = new Font(Font.SANS_SERIF, Font.PLAIN, 13);

  private PacingChart() {}

  static void draw(Map<Scenario, Map<String, Measurement>> results, int columns, Path file)
      throws IOException {
    int rows = (results.size() + columns - 1) / columns;
    BufferedImage image =
        new BufferedImage(
            Math.max(2, columns) * PANEL, rows * PANEL + LEGEND_HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    graphics.fillRect(0, 0, image.getWidth(), image.getHeight());
    int panel = 0;
    for (Map.Entry<Scenario, Map<String, Measurement>> result : results.entrySet()) {
      XYPlot plot = plot(result.getValue());
      JFreeChart chart =
          new JFreeChart(result.getKey().toString(), FONT.deriveFont(Font.BOLD, 15), plot, false);
      chart.setBackgroundPaint(Color.WHITE);
      chart.draw(
          graphics, new Rectangle(panel % columns * PANEL, panel / columns * PANEL, PANEL, PANEL));
      if (panel++ == 0) {
        LegendTitle legend = new LegendTitle(plot);
        legend.setItemFont(FONT);
        legend.setItemLabelPadding(new RectangleInsets(2, 2, 2, 14));
        legend.arrange(graphics, new RectangleConstraint(image.getWidth() - 40, LEGEND_HEIGHT));
        legend.draw(
            graphics, new Rectangle(20, rows * PANEL + 8, image.getWidth() - 40, LEGEND_HEIGHT));
      }
    }
    graphics.dispose();
    ImageIO.write(image, "png", file.toFile());
  }

  private static XYPlot plot(Map<String, Measurement> row) {
    DefaultXYDataset points = new DefaultXYDataset();
    XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
    row.forEach(
        (name, result) -> {
          int series = points.getSeriesCount();
          points.addSeries(
              name,
              new double[][] {
                {Math.max(0.1, result.median(Measurement.Figure.CPU))},
                {Math.max(0.1, result.median(Measurement.Figure.ERROR_P95))}
              });
          renderer.setSeriesPaint(series, new Color(COLOURS[series % COLOURS.length]));
          renderer.setSeriesShape(series, shapeOf(name));
        });
    XYPlot plot =
        new XYPlot(
            points,
            axis("CPU spent waiting, % of a core", 0.08, 130),
            axis("Frame-interval error, p95, \u00b5s", 0.07, 30_000),
            renderer);
    plot.setDomainGridlinePaint(Color.LIGHT_GRAY);
    plot.setRangeGridlinePaint(Color.LIGHT_GRAY);
    return plot;
  }

  private static Shape shapeOf(String name) {
    if (Arrays.stream(Peer.values()).anyMatch(peer -> peer.label.equals(name))) {
      return ShapeUtils.createUpTriangle(6);
    }
    double radius = name.equals("adaptive") ? 8 : 5;
    return new Ellipse2D.Double(-radius, -radius, 2 * radius, 2 * radius);
  }

  private static LogAxis axis(String label, double from, double to) {
    LogAxis axis = new LogAxis(label);
    axis.setRange(from, to);
    axis.setTickUnit(new NumberTickUnit(1));
    axis.setNumberFormatOverride(new DecimalFormat("0.#"));
    axis.setLabelFont(FONT);
    axis.setTickLabelFont(FONT);
    return axis;
  }
}
