package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopStall;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.Render;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The panel beside the game, which shows what the loop is doing. */
final class Overlay {
  static final int WIDTH = 300;

  private static final int LEFT = World.WIDTH + 20;
  private static final int RIGHT = World.WIDTH + WIDTH - 20;
  private static final int MIDDLE = World.WIDTH + WIDTH / 2;
  private static final int KEYS_TOP = 496;
  private static final String[][] KEYS = {
    {"\u2190 \u2192", "move"}, {"Space", "launch"}, {"P", "pause"}, {"N", "one tick"},
    {"\u2193 \u2191", "speed"}, {"S", "stall"}, {"A", "autopilot"}, {"R", "rewind"}
  };
  private static final String[][] KEYS_IN_A_PAUSE = {
    {"\u2193 \u2191", "choose"},
    {"Enter", "confirm"},
    {"P", "resume"},
    {"N", "one tick"},
    {"S", "stall"},
    {"R", "rewind"}
  };
  private static final String[][] KEYS_IN_A_REPLAY = {
    {"\u2190 \u2192", "scrub"},
    {"\u2193 \u2191", "speed"},
    {"P", "pause"},
    {"N", "one tick"},
    {"S", "stall"}
  };

  final FrameGraph graph = new FrameGraph();
  final List<String> strategies;

  /** The CPU time of the calling thread, where the platform tells. */
  LongSupplier cpuNanos = () -> 0;

  private final Breakout game;
  private final Pen pen;
  private @Nullable LoopMetrics shown;
  private long lastCpuNanos;
  private double cpuShare;
  private volatile String lastStall = "none";

  Overlay(Breakout game, List<String> strategies) {
    this.game = game;
    pen = game.pen;
    this.strategies = strategies;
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
    long cpuNow = cpuNanos.getAsLong();
    if (shown != null) {
      long realNanos = metrics.realTime().minus(shown.realTime()).toNanos();
      cpuShare = (double) (cpuNow - lastCpuNanos) / (double) realNanos;
    } else {
      cpuShare = metrics.load();
    }
    lastCpuNanos = cpuNow;
    shown = metrics;
  }

  @Render
  void paint(Loop loop) {
    LoopMetrics metrics = shown == null ? loop.metrics() : shown;
    pen.box(Pen.PANEL, World.WIDTH, 0, WIDTH, World.HEIGHT);
    pen.text("Loopsmith", Pen.Face.LARGE, Pen.TEXT, LEFT, 37, Pen.LEFT);
    pen.box(Pen.RULE, World.WIDTH, World.TOP - 1, WIDTH, 1);
    figure("FPS", decimal(metrics.framesPerSecond()), LEFT, 84);
    figure("UPS", decimal(metrics.updatesPerSecond()), MIDDLE, 84);
    figure("1% LOW", decimal(metrics.onePercentLowFramesPerSecond()), LEFT, 142);
    pen.text("FRAME TIME", Pen.Face.SMALL, Pen.FAINT, LEFT, 206, Pen.LEFT);
    graph.paint(pen, LEFT, 216);

    double speed = loop.speed();
    String pace = speed < 1 ? "1/" + Math.round(1 / speed) : Math.round(speed) + "\u00d7";
    row(0, "Tick", String.valueOf(game.scene.world.ticks));
    row(1, "Speed", loop.isActive() ? pace : "held, with no focus");
    row(2, "Frame time, p99", decimal((double) metrics.frameTime().p99().toNanos() / 1e6) + " ms");
    row(3, "Time in hooks", decimal(100 * metrics.load()) + "%");
    row(4, "Dropped time", metrics.droppedTime().toMillis() + " ms");
    row(5, "Last overrun", graph.lastOverrun);

    // In a browser the loop neither waits nor has a thread to watch.
    boolean waits = !strategies.isEmpty();
    if (waits) {
      pen.text(loop.waitStrategy(), Pen.Face.BOLD, Pen.GOOD, RIGHT, 36, Pen.RIGHT);
      figure("LOOP CPU", decimal(100 * cpuShare) + "%", MIDDLE, 142);
      row(6, "Last stall", lastStall);
      double wakeMicros = (double) metrics.wakeError().p50().toNanos() / 1e3;
      row(7, "Wake error, median", decimal(wakeMicros) + " \u00b5s");
    }
    String[][] keys =
        loop.isReplaying() ? KEYS_IN_A_REPLAY : game.menu.isOpen() ? KEYS_IN_A_PAUSE : KEYS;
    pen.box(Pen.RULE, World.WIDTH, KEYS_TOP, WIDTH, 1);
    for (int place = 0; place < keys.length; place++) {
      key(place, keys[place][0], keys[place][1]);
    }
    if (waits) {
      key(keys.length, "W", "strategy");
    }
  }

  private void figure(String label, String value, int x, int y) {
    pen.text(label, Pen.Face.SMALL, Pen.FAINT, x, y, Pen.LEFT);
    pen.text(value, Pen.Face.LARGE, Pen.TEXT, x, y + 26, Pen.LEFT);
  }

  private void row(int row, String label, String value) {
    pen.text(label, Pen.Face.SMALL, Pen.FAINT, LEFT, 338 + 20 * row, Pen.LEFT);
    pen.text(value, Pen.Face.BOLD, Pen.TEXT, RIGHT, 338 + 20 * row, Pen.RIGHT);
  }

  private void key(int place, String name, String use) {
    int x = place % 2 == 0 ? LEFT : MIDDLE;
    int y = KEYS_TOP + 12 + place / 2 * 25;
    pen.box(Pen.RULE, x, y, 48, 21);
    pen.text(name, Pen.Face.SMALL, Pen.TEXT, x + 24, y + 15, Pen.CENTRE);
    pen.text(use, Pen.Face.SMALL, Pen.FAINT, x + 56, y + 15, Pen.LEFT);
  }

  static String decimal(double value) {
    long tenths = Math.round(value * 10);
    return tenths / 10 + "." + tenths % 10;
  }
}
