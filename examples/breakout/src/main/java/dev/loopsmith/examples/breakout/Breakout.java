package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.runtime.input.InputState;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.state.Unsaved;
import java.awt.event.KeyEvent;
import java.util.List;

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
  boolean autopilot;

  // These do not go back in time. Nothing else changes outside a tick.
  @Unsaved @LoopPart final PauseMenu menu = new PauseMenu(this);
  @Unsaved @LoopPart final Rewind rewind = new Rewind(this);
  @Unsaved @LoopPart final Overlay overlay;
  @Unsaved @LoopPart final Pen pen;

  /** Takes the wait strategies to choose from, of which a browser has none. */
  Breakout(Pen pen, List<String> strategies) {
    this.pen = pen;
    overlay = new Overlay(this, strategies);
  }

  @OnInput
  void press(KeyChange key, Loop loop) {
    if (key.down() && key.code() == KeyEvent.VK_SPACE) {
      scene.act(loop);
    } else if (key.down() && key.code() == KeyEvent.VK_A) {
      autopilot = !autopilot;
      rewind.afterwards = autopilot ? Command.AUTOPILOT_ON : Command.AUTOPILOT_OFF;
    }
  }

  @OnInput
  void obey(Command command, Loop loop) {
    switch (command) {
      case RESTART -> newGame(loop);
      case END_HIT_STOP -> loop.time().of(scene.world).resume();
      case AUTOPILOT_ON, AUTOPILOT_OFF -> autopilot = command == Command.AUTOPILOT_ON;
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
