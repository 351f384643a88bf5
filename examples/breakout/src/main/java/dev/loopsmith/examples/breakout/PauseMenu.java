package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.Render;
import java.awt.event.KeyEvent;

/** Is there while the scene is paused. Ticks go on meanwhile, so its keys arrive and record. */
final class PauseMenu {
  private static final int MIDDLE = World.WIDTH / 2;

  private final Breakout game;
  private boolean stepping;
  private boolean onRestart;

  PauseMenu(Breakout game, boolean stepping) {
    this.game = game;
    this.stepping = stepping;
  }

  /** Returns whether the key is the menu's. While it is hidden, its first key brings it back. */
  boolean takes(int code, Loop loop) {
    if (code == KeyEvent.VK_N) {
      stepping = true;
      loop.time().of(game.scene).resume();
    } else if (code == KeyEvent.VK_P || (code == KeyEvent.VK_ENTER && !stepping)) {
      game.menu = null;
      if (code == KeyEvent.VK_ENTER && onRestart) {
        game.newGame(loop);
      }
      loop.time().of(game.scene).resume();
    } else if (code == KeyEvent.VK_UP || code == KeyEvent.VK_DOWN || code == KeyEvent.VK_ENTER) {
      onRestart ^= !stepping;
      stepping = false;
    } else {
      return code == KeyEvent.VK_SPACE || code == KeyEvent.VK_A;
    }
    return true;
  }

  @Render
  void draw(Loop loop, LoopPartTime time) {
    Pen pen = game.pen;
    if (stepping) {
      pen.text("N steps, P resumes", Pen.Face.BOLD, Pen.GOOD, MIDDLE + 165, 34, Pen.CENTRE);
      return;
    }
    int top = (int) (290 + 350 * Math.exp(-12 * time.seconds() / loop.speed()));
    pen.box(Pen.PANEL, MIDDLE - 150, top, 300, 200);
    pen.text("PAUSED", Pen.Face.BOLD, Pen.FAINT, MIDDLE, top + 32, Pen.CENTRE);
    pen.pill(Pen.RULE, MIDDLE - 100, top + (onRestart ? 100 : 52), 200, 42);
    pen.text("Resume", Pen.Face.LARGE, Pen.TEXT, MIDDLE, top + 81, Pen.CENTRE);
    pen.text("Restart", Pen.Face.LARGE, Pen.TEXT, MIDDLE, top + 129, Pen.CENTRE);
    pen.text("\u2193 \u2191 and Enter", Pen.Face.SMALL, Pen.FAINT, MIDDLE, top + 176, Pen.CENTRE);
  }
}
