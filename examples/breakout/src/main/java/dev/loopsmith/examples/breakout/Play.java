package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopPartTime;
import java.awt.event.KeyEvent;
import java.time.Duration;

final class Play extends Scene {
  private static final Duration HIT_STOP = Duration.ofMillis(75);

  Play(Breakout game, World world) {
    super(game, world);
  }

  @Override
  void act(Loop loop) {
    world.launch();
  }

  @Override
  void update(Loop loop, LoopPartTime time) {
    super.update(loop, time);
    world.autopilot = game.autopilot;
    world.steering = pull(KeyEvent.VK_RIGHT) - pull(KeyEvent.VK_LEFT);
    if (world.lives == 0) {
      game.scene = new Prompt(game, world, "GAME OVER");
    } else if (world.brokePowerBrick) {
      world.brokePowerBrick = false;
      time.of(world).pause();
      time.after(HIT_STOP, time.of(world)::resume);
    }
  }

  private int pull(int code) {
    return game.input.isDown(code) ? 1 : 0;
  }

  @Override
  void draw(LoopPartTime time) {
    LoopPartTime own = time.of(world);
    double alpha = own.isPaused() ? own.alpha() : game.rewind.alphaOr(own.alpha());
    WorldPainter.paint(game.pen, world, alpha);
  }
}
