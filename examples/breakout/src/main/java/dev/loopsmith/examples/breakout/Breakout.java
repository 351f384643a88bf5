package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.state.Unsaved;
import java.awt.event.KeyEvent;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Breakout: a scene, and what is drawn over it. The key codes are constants, so need no AWT. */
@LoopConfig(
    updatesPerSecond = Breakout.TICKS_PER_SECOND,
    framesPerSecond = Breakout.FRAMES_PER_SECOND,
    stopOnExit = true)
final class Breakout {
  static final int TICKS_PER_SECOND = 120;
  static final int FRAMES_PER_SECOND = 60;

  @LoopPart final InputState input = new InputState();
  @LoopPart Scene scene = new Prompt(this, new World(0), "BREAKOUT");
  @LoopPart @Nullable PauseMenu menu;
  boolean autopilot;

  // These do not go back in time. Nothing else changes outside a tick.
  @Unsaved @LoopPart final Rewind rewind;
  @Unsaved @LoopPart final Overlay overlay;
  @Unsaved @LoopPart final Pen pen;

  /** Takes the wait strategies to choose from, of which a browser has none. */
  Breakout(Pen pen, List<String> strategies) {
    this.pen = pen;
    rewind = new Rewind(pen);
    overlay = new Overlay(pen, strategies);
  }

  @OnInput
  void press(KeyChange key, Loop loop) {
    if (!key.down() || (menu != null && menu.takes(key.code(), loop))) {
      return;
    }
    switch (key.code()) {
      case KeyEvent.VK_SPACE -> scene.act(loop);
      case KeyEvent.VK_A -> autopilot = !autopilot;
      case KeyEvent.VK_P, KeyEvent.VK_N -> {
        menu = new PauseMenu(this, key.code() == KeyEvent.VK_N);
        hold(loop.time());
      }
      case KeyEvent.VK_ESCAPE -> loop.stop();
      default -> {
        if (!loop.isReplaying()) {
          LoopKeys.press(key.code(), loop, overlay.strategies);
        }
      }
    }
  }

  /** Comes after the scene's update, so that resuming it under the menu gives it just one tick. */
  @Update(order = 1)
  void hold(LoopTime time) {
    if (menu != null) {
      time.of(scene).pause();
    }
  }

  void newGame(Loop loop) {
    scene = new Play(this, new World(loop.random().nextInt(World.BRICKS_PER_POWER_UP)));
  }

  @OnStop
  void sumUp(Loop loop) {
    String result = "Score " + scene.world.score + " after " + loop.time().tick() + " ticks";
    System.out.println(result + ", waiting with " + loop.waitStrategy());
  }
}
