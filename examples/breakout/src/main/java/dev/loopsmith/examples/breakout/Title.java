package dev.loopsmith.examples.breakout;

import dev.loopsmith.LoopTime;

final class Title extends Scene {
  Title(Breakout game) {
    super(game);
  }

  @Override
  void act() {
    game.scene = new Play(game);
  }

  @Override
  void draw(LoopTime time) {
    WorldPainter.paintWall(game.pen, game.world);
    WorldPainter.paintBanner(game.pen, "BREAKOUT", time.seconds() % 1 < 0.7 ? "Press Space" : "");
  }
}
