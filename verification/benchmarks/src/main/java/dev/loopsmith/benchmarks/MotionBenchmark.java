package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.ManualClock;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.jfree.chart.ChartFactory;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.plot.XYPlot;
import org.jfree.data.xy.XYSeries;
import org.jfree.data.xy.XYSeriesCollection;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Feeds the same timestamps to generated loops and to a textbook accumulator. It takes no timings.
 */
@Command(name = "motion", description = "Motion error beside a textbook accumulator, as a chart.")
final class MotionBenchmark implements Callable<Integer> {
  private static final int RATE = 60;
  private static final int SECONDS = 60;
  private static final int SECONDS_TO_SETTLE = 2;
  private static final int FRAMES_DRAWN = 90;
  private static final int WIDTH = 480;
  private static final int HEIGHT = 280;

  private record Trace(String name, double hertz, IntToDoubleFunction noiseMillis) {}

  @LoopConfig(name = "MoverLoop", updatesPerSecond = RATE)
  static final class Mover {
    double x;
    double drawn;

    @Update
    void move(double seconds) {
      x += seconds;
    }

    @Render
    void draw(double alpha) {
      drawn = x - (1 - alpha) / RATE;
    }
  }

  @Option(names = "--chart", description = "The PNG file to draw.")
  private Path chart = Path.of("target", "motion.png");

  @Override
  public Integer call() throws IOException {
    Random random = new Random(1);
    List<Trace> traces =
        List.of(
            new Trace("61 Hz, exact", 61, frame -> 0),
            new Trace("59.94 Hz, noise of 1 ms", 59.94, frame -> random.nextDouble(-1, 1)),
            new Trace(
                "143.86 Hz, noise of 0.45 ms", 143.86, frame -> random.nextDouble(-0.45, 0.45)),
            new Trace("60 Hz, every second stamp 5 ms late", 60, frame -> frame % 2 * 5));
    BufferedImage image = new BufferedImage(2 * WIDTH, 2 * HEIGHT, BufferedImage.TYPE_INT_RGB);
    Graphics2D graphics = image.createGraphics();
    System.out.println("| Worst error, % | Textbook | Default | smoothFrames |\n|---|--:|--:|--:|");
    for (int i = 0; i < traces.size(); i++) {
      panel(traces.get(i))
          .draw(graphics, new Rectangle(i % 2 * WIDTH, i / 2 * HEIGHT, WIDTH, HEIGHT));
    }
    Files.createDirectories(chart.toAbsolutePath().getParent());
    ImageIO.write(image, "png", chart.toFile());
    return 0;
  }

  private static JFreeChart panel(Trace trace) {
    long[] stamps =
        IntStream.range(0, (int) (SECONDS * trace.hertz()))
            .mapToLong(
                frame ->
                    Math.round(
                        frame * 1e9 / trace.hertz()
                            + trace.noiseMillis().applyAsDouble(frame) * 1e6))
            .toArray();
    XYSeriesCollection lines = new XYSeriesCollection();
    System.out.print("| " + trace.name() + " |");
    lines.addSeries(errors("Textbook", textbook(stamps), trace));
    lines.addSeries(errors("Default", generated(stamps, false), trace));
    lines.addSeries(errors("smoothFrames", generated(stamps, true), trace));
    System.out.println();
    JFreeChart panel =
        ChartFactory.createXYLineChart(trace.name(), "Frame", "Motion error, %", lines);
    panel.getTitle().setFont(new Font(Font.SANS_SERIF, Font.BOLD, 14));
    XYPlot plot = panel.getXYPlot();
    plot.setBackgroundPaint(Color.WHITE);
    plot.setSeriesRenderingOrder(org.jfree.chart.plot.SeriesRenderingOrder.FORWARD);
    plot.getRangeAxis().setAutoRangeMinimumSize(20);
    int[] colours = {0xAAAAAA, 0x1F77B4, 0xD62728};
    for (int line = 0; line < colours.length; line++) {
      plot.getRenderer().setSeriesPaint(line, new Color(colours[line]));
      plot.getRenderer().setSeriesStroke(line, new BasicStroke(line == 1 ? 1 : 2.5f));
    }
    return panel;
  }

  private static XYSeries errors(String name, double[] drawn, Trace trace) {
    XYSeries series = new XYSeries(name);
    double worst = 0;
    for (int frame = (int) (SECONDS_TO_SETTLE * trace.hertz()); frame < drawn.length; frame++) {
      double percent = 100 * ((drawn[frame] - drawn[frame - 1]) * trace.hertz() - 1);
      worst = Math.max(worst, Math.abs(percent));
      if (series.getItemCount() < FRAMES_DRAWN) {
        series.add(series.getItemCount(), percent);
      }
    }
    System.out.printf(Locale.ROOT, " %.1f |", worst);
    return series;
  }

  private static double[] textbook(long[] stamps) {
    Mover mover = new Mover();
    double[] drawn = new double[stamps.length];
    double pending = 0;
    for (int frame = 1; frame < stamps.length; frame++) {
      for (pending += (double) (stamps[frame] - stamps[frame - 1]) / 1e9;
          pending >= 1.0 / RATE;
          pending -= 1.0 / RATE) {
        mover.move(1.0 / RATE);
      }
      mover.draw(pending * RATE);
      drawn[frame] = mover.drawn;
    }
    return drawn;
  }

  private static double[] generated(long[] stamps, boolean smoothFrames) {
    Mover mover = new Mover();
    double[] drawn = new double[stamps.length];
    try (Loop loop =
        MoverLoop.builder(mover).clock(new ManualClock()).smoothFrames(smoothFrames).build()) {
      for (int frame = 0; frame < stamps.length; frame++) {
        loop.advanceTo(stamps[frame]);
        drawn[frame] = mover.drawn;
      }
    }
    return drawn;
  }
}
