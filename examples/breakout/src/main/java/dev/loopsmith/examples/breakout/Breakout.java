package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStop;
import dev.loopsmith.Update;

/** Breakout: a scene, and what is drawn over it. Nothing here knows of a window. */
@LoopConfig(updatesPerSecond = 120, framesPerSecond = Breakout.FRAMES_PER_SECOND, stopOnExit = true)
final class Breakout {
  static final int FRAMES_PER_SECOND = 60;

  enum Key {
    LEFT,
    RIGHT,
    SPACE,
    AUTOPILOT
  }

  record Press(Key key, boolean down) {}

  @LoopPart Scene scene;

  @LoopPart(order = 1)
  final PauseMenu pauseMenu;

  @LoopPart(order = 2)
  final Overlay overlay;

  @LoopPart(order = 3)
  final Pen pen;

  @LoopPart World world = new World(0);
  boolean autopilot;
  private boolean left;
  private boolean right;

  Breakout(Pen pen) {
    this.pen = pen;
    pauseMenu = new PauseMenu(pen);
    overlay = new Overlay(pen);
    scene = new Title(this);
  }

  @OnInput
  void press(Press press) {
    switch (press.key()) {
      case LEFT -> left = press.down();
      case RIGHT -> right = press.down();
      case AUTOPILOT -> autopilot ^= press.down();
      case SPACE -> {
        if (press.down()) {
          scene.act();
        }
      }
    }
  }

  @Update
  void steer() {
    world.steering = (right ? 1 : 0) - (left ? 1 : 0);
    world.autopilot = autopilot;
    if (autopilot) {
      scene.act();
    }
  }

  @OnStop
  void sumUp(Loop loop) {
    System.out.println(
        "Score "
            + world.score
            + " after "
            + loop.time().tick()
            + " ticks, waiting with "
            + loop.waitStrategy());
  }
}
