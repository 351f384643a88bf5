package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopPartTime;

/** The title, or the end of a game. */
final class Prompt extends Scene {
  private final String heading;

  Prompt(Breakout game, World world, String heading) {
    super(game, world);
    this.heading = heading;
  }

  @Override
  void act(Loop loop) {
    game.newGame(loop);
  }

  @Override
  void draw(LoopPartTime time) {
    WorldPainter.paintWall(game.pen, world);
    WorldPainter.paintBanner(game.pen, heading, time.seconds() % 1 < 0.7 ? "Press Space" : "");
  }
}
