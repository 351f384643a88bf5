package dev.loopsmith.examples.breakout;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Render;
import dev.loopsmith.runtime.input.KeyChange;
import java.awt.event.KeyEvent;
import java.time.Duration;

/** Winds through the history while a key is held: R in a game, or an arrow in a replay. */
final class Rewind {
  static final Duration HISTORY = Duration.ofSeconds(30);

  private static final int SCRUB_SPEED = 4;
  private static final int BAR_LEFT = 70;
  private static final int BAR_WIDTH = World.WIDTH - 2 * BAR_LEFT;

  /** The player's last choice, which is no part of the past. It is sent again after a rewind. */
  Command afterwards = Command.AUTOPILOT_OFF;

  private final Breakout game;
  private volatile boolean back;
  private volatile boolean forth;
  private boolean winding;

  /** In ticks, with the fraction that keeps slow winding smooth. */
  private double position;

  private double alpha;

  Rewind(Breakout game) {
    this.game = game;
  }

  /** Takes the real keys on the host's thread, as a paused loop has no tick to bring inputs. */
  void watch(KeyChange key, Loop loop) {
    if (key.code() == (loop.isReplaying() ? KeyEvent.VK_LEFT : KeyEvent.VK_R)) {
      back = key.down();
    } else if (loop.isReplaying() && key.code() == KeyEvent.VK_RIGHT) {
      forth = key.down();
    } else if (key.down() && key.code() == KeyEvent.VK_P && (back || forth)) {
      game.menu.setOpen(true, loop);
      back = false;
      forth = false;
    } else if (key.down() && !game.menu.takes(key.code(), loop)) {
      LoopKeys.press(key.code(), loop, game.overlay.strategies);
    }
  }

  @BeforeFrame
  void wind(Loop loop) {
    LoopTime time = loop.time();
    boolean held = back || forth;
    if (held && !winding) {
      position = (double) time.tick() - 1 + time.alpha();
    }
    if (held) {
      loop.pause();
      seekOn(loop, time);
    } else if (winding && isAtEndOfReplay(loop)) {
      game.menu.setOpen(true, loop);
    } else if (winding) {
      loop.send(afterwards);
      game.menu.settle(loop);
    }
    winding = held;
  }

  private void seekOn(Loop loop, LoopTime time) {
    // This frame shows the last one's seek, and the next will show this one's.
    alpha = position + 1 - (double) time.tick();
    int way = (forth ? 1 : 0) - (back ? 1 : 0);
    double speed = loop.speed() * (loop.isReplaying() ? SCRUB_SPEED : 1);
    position += way * speed * time.frameSeconds() * Breakout.TICKS_PER_SECOND;
    LoopHistory history = loop.history();
    position =
        World.clamp(position, (double) history.earliestTick(), (double) history.latestTick());
    long tick = (long) Math.ceil(position);
    if (tick != time.tick()) {
      history.seek(tick);
    }
  }

  /** To play on from there would close the window. */
  private static boolean isAtEndOfReplay(Loop loop) {
    return loop.isReplaying() && loop.time().tick() >= loop.history().latestTick();
  }

  boolean isWinding() {
    return winding;
  }

  /** Returns the alpha to draw with, since the loop's own stands still while it is paused. */
  double alphaOr(double loopAlpha) {
    return winding ? alpha : loopAlpha;
  }

  @Render
  void draw(Loop loop) {
    if (!winding && !loop.isReplaying()) {
      return;
    }
    Pen pen = game.pen;
    long tick = loop.time().tick();
    long first = loop.history().earliestTick();
    long last = loop.history().latestTick();
    String sign = tick == first ? "NO FURTHER BACK" : "\u00ab REWINDING";
    if (loop.isReplaying()) {
      sign = tick >= last ? "NO FURTHER FORWARD" : "REPLAY   \u2190 \u2192 scrub";
    }
    pen.text(sign, Pen.Face.LARGE, Pen.GOOD, World.WIDTH / 2, 91, Pen.CENTRE);

    int done = (int) (BAR_WIDTH * (Math.min(tick, last) - first) / Math.max(1, last - first));
    pen.box(Pen.RULE, BAR_LEFT, 620, BAR_WIDTH, 4);
    pen.box(Pen.GOOD, BAR_LEFT, 620, done, 4);
    pen.pill(Pen.GOOD, BAR_LEFT + done - 6, 616, 12, 12);
    pen.text(seconds(tick), Pen.Face.SMALL, Pen.TEXT, BAR_LEFT - 12, 626, Pen.RIGHT);
    pen.text(seconds(last), Pen.Face.SMALL, Pen.FAINT, BAR_LEFT + BAR_WIDTH + 12, 626, Pen.LEFT);
  }

  private static String seconds(long ticks) {
    return Overlay.decimal((double) ticks / Breakout.TICKS_PER_SECOND) + " s";
  }
}
