package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.Render;
import java.awt.event.KeyEvent;

/**
 * Pauses the loop itself, so that a pause takes up no history and no recording. Its keys come on
 * the host's thread, and what they do to the game is sent as an input.
 */
final class PauseMenu {
  private static final int MIDDLE = World.WIDTH / 2;

  private final Breakout game;
  private boolean open;
  private boolean stepping;
  private boolean onRestart;
  private double secondsShown;

  PauseMenu(Breakout game) {
    this.game = game;
  }

  synchronized boolean isOpen() {
    return open;
  }

  synchronized void setOpen(boolean nowOpen, Loop loop) {
    if (nowOpen != open) {
      stepping = false;
      onRestart = false;
      secondsShown = 0;
    }
    open = nowOpen;
    settle(loop);
  }

  /** Has the loop run unless the menu is open. */
  synchronized void settle(Loop loop) {
    if (open) {
      loop.pause();
    } else {
      loop.resume();
    }
  }

  /** Returns whether the key is the menu's. While it is hidden, its first key brings it back. */
  synchronized boolean takes(int code, Loop loop) {
    if (code == KeyEvent.VK_P) {
      setOpen(!open, loop);
    } else if (code == KeyEvent.VK_N) {
      setOpen(true, loop);
      stepping = true;
      loop.send(Command.END_HIT_STOP);
      loop.step(1);
    } else if (!open || loop.isReplaying()) {
      return false;
    } else if (code == KeyEvent.VK_ENTER && !stepping) {
      if (onRestart) {
        loop.send(Command.RESTART);
      }
      setOpen(false, loop);
    } else if (code == KeyEvent.VK_UP || code == KeyEvent.VK_DOWN || code == KeyEvent.VK_ENTER) {
      onRestart ^= !stepping;
      stepping = false;
    } else {
      return false;
    }
    return true;
  }

  @Render
  synchronized void draw(Loop loop) {
    Pen pen = game.pen;
    if (!open || loop.isReplaying() || game.rewind.isWinding()) {
      return;
    } else if (stepping) {
      pen.text("N steps, P resumes", Pen.Face.BOLD, Pen.GOOD, MIDDLE + 165, 34, Pen.CENTRE);
      return;
    }
    int top = (int) (290 + 350 * Math.exp(-12 * secondsShown));
    secondsShown += loop.time().frameSeconds();
    pen.box(Pen.PANEL, MIDDLE - 150, top, 300, 200);
    pen.text("PAUSED", Pen.Face.BOLD, Pen.FAINT, MIDDLE, top + 32, Pen.CENTRE);
    pen.pill(Pen.RULE, MIDDLE - 100, top + (onRestart ? 100 : 52), 200, 42);
    pen.text("Resume", Pen.Face.LARGE, Pen.TEXT, MIDDLE, top + 81, Pen.CENTRE);
    pen.text("Restart", Pen.Face.LARGE, Pen.TEXT, MIDDLE, top + 129, Pen.CENTRE);
    pen.text("\u2193 \u2191 and Enter", Pen.Face.SMALL, Pen.FAINT, MIDDLE, top + 176, Pen.CENTRE);
  }
}
