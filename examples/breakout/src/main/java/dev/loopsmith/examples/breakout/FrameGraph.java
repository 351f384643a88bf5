package dev.loopsmith.examples.breakout;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.LoopListener;
import dev.loopsmith.OverrunCause;
import java.util.Locale;

/** A bar for each recent frame: its whole time, with the share spent working at its foot. */
final class FrameGraph implements LoopListener {
  static final int HEIGHT = 96;

  private static final int FRAMES = 130;
  private static final int BAR_WIDTH = 2;
  private static final double PERIOD_NANOS = 1e9 / Breakout.FRAMES_PER_SECOND;
  private static final int WAITING = 0x24665A;

  private final long[] frameNanos = new long[FRAMES];
  private final long[] workNanos = new long[FRAMES];
  private int oldest;
  String lastOverrun = "none";

  @Override
  public void onFrame(FrameTimings frame) {
    frameNanos[oldest] = frame.frameNanos();
    workNanos[oldest] = frame.updateNanos() + frame.renderNanos();
    oldest = (oldest + 1) % FRAMES;
  }

  @Override
  public void onOverrun(FrameTimings frame, OverrunCause cause) {
    lastOverrun = cause.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  void paint(Pen pen, int x, int y) {
    pen.box(Pen.FIELD, x, y, FRAMES * BAR_WIDTH, HEIGHT);
    for (int i = 0; i < FRAMES; i++) {
      int frame = (oldest + i) % FRAMES;
      int whole = heightOf((double) frameNanos[frame]);
      int work = heightOf((double) workNanos[frame]);
      pen.box(
          (double) frameNanos[frame] > 1.5 * PERIOD_NANOS ? Pen.BAD : WAITING,
          x + i * BAR_WIDTH,
          y + HEIGHT - whole,
          BAR_WIDTH,
          whole);
      pen.box(Pen.GOOD, x + i * BAR_WIDTH, y + HEIGHT - work, BAR_WIDTH, work);
    }
    pen.box(Pen.FAINT, x, y + HEIGHT - heightOf(PERIOD_NANOS), FRAMES * BAR_WIDTH, 1);
    pen.text(
        Overlay.decimal(PERIOD_NANOS / 1e6) + " ms",
        Pen.Face.SMALL,
        Pen.FAINT,
        x + 5,
        y + HEIGHT / 2 - 6,
        Pen.LEFT);
  }

  private static int heightOf(double nanos) {
    return (int) Math.min(HEIGHT, Math.round(nanos / PERIOD_NANOS * HEIGHT / 2));
  }
}
