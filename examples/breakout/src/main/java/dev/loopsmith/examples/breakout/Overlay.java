package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopStall;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.Render;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The panel beside the game, which shows what the loop is doing. */
final class Overlay {
  static final int WIDTH = 300;

  private static final int LEFT = World.WIDTH + 20;
  private static final int RIGHT = World.WIDTH + WIDTH - 20;
  private static final int MIDDLE = World.WIDTH + WIDTH / 2;

  final FrameGraph graph = new FrameGraph();

  /** The CPU time of the calling thread, where the platform tells. */
  @Nullable LongSupplier cpuNanos;

  private final Pen pen;
  private @Nullable LoopMetrics shown;
  private long lastCpuNanos;
  private double cpuShare;
  private volatile String lastStall = "none";

  Overlay(Pen pen) {
    this.pen = pen;
  }

  /** Takes a stall, on the watchdog's thread, and keeps the game's own method that it was in. */
  void showStall(LoopStall stall) {
    for (StackTraceElement call : stall.stackTrace()) {
      if (call.getClassName().startsWith(Overlay.class.getPackageName())) {
        lastStall = call.getClassName().replaceAll(".*\\.", "") + "." + call.getMethodName() + "()";
        System.out.println("Stalled in " + lastStall);
        return;
      }
    }
  }

  /** Takes an interval's metrics, on the loop's thread, whose CPU time it also reads. */
  @OnMetrics
  void show(LoopMetrics metrics) {
    long cpuNow = cpuNanos == null ? 0 : cpuNanos.getAsLong();
    cpuShare =
        (shown == null || cpuNanos == null)
            ? metrics.load()
            : (double) (cpuNow - lastCpuNanos)
                / (double) metrics.realTime().minus(shown.realTime()).toNanos();
    lastCpuNanos = cpuNow;
    shown = metrics;
  }

  @Render
  void paint(Loop loop) {
    LoopMetrics metrics = shown == null ? loop.metrics() : shown;
    pen.box(Pen.PANEL, World.WIDTH, 0, WIDTH, World.HEIGHT);
    pen.text("Loopsmith", Pen.Face.LARGE, Pen.TEXT, LEFT, 37, Pen.LEFT);
    pen.text(loop.waitStrategy(), Pen.Face.BOLD, Pen.GOOD, RIGHT, 36, Pen.RIGHT);
    pen.box(Pen.RULE, World.WIDTH, World.TOP - 1, WIDTH, 1);

    figure(pen, "FPS", decimal(metrics.framesPerSecond()), LEFT, 84);
    figure(pen, "UPS", decimal(metrics.updatesPerSecond()), MIDDLE, 84);
    figure(pen, "1% LOW", decimal(metrics.onePercentLowFramesPerSecond()), LEFT, 142);
    figure(pen, "LOOP CPU", decimal(100 * cpuShare) + "%", MIDDLE, 142);

    pen.text("FRAME TIME", Pen.Face.SMALL, Pen.FAINT, LEFT, 206, Pen.LEFT);
    graph.paint(pen, LEFT, 216);

    int y = 216 + FrameGraph.HEIGHT + 28;
    y =
        row(
            pen,
            "Frame time, p99",
            decimal((double) metrics.frameTime().p99().toNanos() / 1e6) + " ms",
            y);
    y =
        row(
            pen,
            "Wake error, median",
            decimal((double) metrics.wakeError().p50().toNanos() / 1e3) + " \u00b5s",
            y);
    y = row(pen, "Time in hooks", decimal(100 * metrics.load()) + "%", y);
    y = row(pen, "Dropped time", metrics.droppedTime().toMillis() + " ms", y);
    y = row(pen, "Last overrun", graph.lastOverrun, y);
    y = row(pen, "Last stall", lastStall, y);
    y =
        row(
            pen,
            "Speed",
            loop.speed() < 1
                ? "1/" + Math.round(1 / loop.speed())
                : Math.round(loop.speed()) + "\u00d7",
            y);
    paintHelp(pen, y + 8);
  }

  private static void figure(Pen pen, String label, String value, int x, int y) {
    pen.text(label, Pen.Face.SMALL, Pen.FAINT, x, y, Pen.LEFT);
    pen.text(value, Pen.Face.LARGE, Pen.TEXT, x, y + 26, Pen.LEFT);
  }

  private static int row(Pen pen, String label, String value, int y) {
    pen.text(label, Pen.Face.SMALL, Pen.FAINT, LEFT, y, Pen.LEFT);
    pen.text(value, Pen.Face.BOLD, Pen.TEXT, RIGHT, y, Pen.RIGHT);
    return y + 22;
  }

  private static void paintHelp(Pen pen, int top) {
    pen.box(Pen.RULE, World.WIDTH, top, WIDTH, 1);
    for (int i = 0; i < Keys.HELP.length; i++) {
      String[] help = Keys.HELP[i];
      int x = i % 2 == 0 ? LEFT : MIDDLE;
      int y = top + 18 + i / 2 * 28;
      pen.box(Pen.RULE, x, y, 48, 21);
      pen.text(help[0], Pen.Face.SMALL, Pen.TEXT, x + 24, y + 15, Pen.CENTRE);
      pen.text(help[1], Pen.Face.SMALL, Pen.FAINT, x + 56, y + 15, Pen.LEFT);
    }
  }

  static String decimal(double value) {
    long tenths = Math.round(value * 10);
    return tenths / 10 + "." + tenths % 10;
  }
}
