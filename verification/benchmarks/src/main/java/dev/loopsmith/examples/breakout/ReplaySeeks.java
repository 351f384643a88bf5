package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.KeyChange;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;

/** Seeks in a replay of the demo's autopilot. It is in the demo's package to reach its classes. */
public final class ReplaySeeks {
  /** Long frames leave little to draw. */
  private static final long FRAME_NANOS = 100_000_000;

  private ReplaySeeks() {}

  private static final class NoPen implements Pen {
    @Override
    public void box(int colour, int x, int y, int width, int height) {}

    @Override
    public void pill(int colour, double x, double y, double width, double height) {}

    @Override
    public void text(String text, Face face, int colour, int x, int baseline, double anchor) {}
  }

  /** Returns the milliseconds of CPU time for each seek, with the frame in which it arrives. */
  public static double[] measure(Duration length, int seeks, Random random) throws IOException {
    Path file = Files.createTempFile("loopsmith", ".replay");
    Files.delete(file);
    try {
      record(file, length);
      return seek(file, seeks, random);
    } finally {
      Files.deleteIfExists(file);
    }
  }

  private static LoopBuilder<BreakoutLoop> builder() {
    return BreakoutLoop.builder(new Breakout(new NoPen(), List.of())).clock(new ManualClock());
  }

  private static void record(Path file, Duration length) {
    try (Loop loop = builder().seed(1).record(file).build()) {
      loop.send(new KeyChange(KeyEvent.VK_A, true));
      for (long nanos = 0; nanos < length.toNanos(); nanos += FRAME_NANOS) {
        loop.advance(FRAME_NANOS);
      }
    }
  }

  private static double[] seek(Path file, int seeks, Random random) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    double[] millis = new double[seeks];
    try (Loop loop = builder().replay(file).keepHistory(Duration.ofSeconds(1)).build()) {
      loop.advance(0);
      // At its very end, a replay would stop.
      long last = loop.history().latestTick() - 1;
      goTo(loop, last);
      for (int seek = 0; seek < seeks; seek++) {
        long startNanos = threads.getCurrentThreadCpuTime();
        goTo(loop, random.nextLong(last));
        millis[seek] = (double) (threads.getCurrentThreadCpuTime() - startNanos) / 1e6;
      }
      // A replay that is closed before its end warns of it.
      goTo(loop, last);
      loop.advance(FRAME_NANOS);
    }
    return millis;
  }

  private static void goTo(Loop loop, long tick) {
    loop.history().seek(tick);
    loop.advance(0);
    if (loop.time().tick() != tick) {
      throw new IllegalStateException("A seek of " + tick + " came to " + loop.time().tick());
    }
  }
}
