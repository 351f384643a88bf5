package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import java.time.Duration;

final class GameOver extends Scene {
  GameOver(Breakout game) {
    super(game);
  }

  @Override
  void enter(Loop loop) {
    loop.time().after(Duration.ofSeconds(3), () -> game.scene = new Title(game));
  }

  @Override
  void act() {}

  @Override
  void draw(LoopTime time) {
    WorldPainter.paintWall(game.pen, game.world);
    WorldPainter.paintBanner(game.pen, "GAME OVER", "Score " + game.world.score);
  }
}
