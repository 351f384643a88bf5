package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Render;

/** Slides in on real time, while game time stands still. */
final class PauseMenu {
  private final Pen pen;
  private double shownSeconds;

  PauseMenu(Pen pen) {
    this.pen = pen;
  }

  @Render
  void draw(Loop loop, LoopTime time) {
    shownSeconds = loop.state() == LoopState.PAUSED ? shownSeconds + time.frameSeconds() : 0;
    if (shownSeconds > 0) {
      int middle = World.WIDTH / 2;
      int top = (int) (300 + 340 * Math.exp(-12 * shownSeconds));
      pen.box(Pen.PANEL, middle - 150, top, 300, 130);
      pen.text("Paused", Pen.Face.LARGE, Pen.TEXT, middle, top + 42, Pen.CENTRE);
      pen.text(
          "P resumes, N runs tick " + time.tick(),
          Pen.Face.SMALL,
          Pen.FAINT,
          middle,
          top + 70,
          Pen.CENTRE);
      pen.pill(Pen.GOOD, middle - 20 + 100 * Math.sin(3 * shownSeconds), top + 96, 40, 8);
    }
  }
}
