package dev.loopsmith.examples.breakout;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

final class Play extends Scene {
  private static final Duration POWER_UP = Duration.ofSeconds(8);

  private @Nullable LoopTimer powerUp;

  Play(Breakout game) {
    super(game);
  }

  @Override
  void enter(Loop loop) {
    game.world = new World(loop.seed() + loop.time().tick());
  }

  @Override
  void act() {
    game.world.launch();
  }

  @Override
  void update(double seconds, LoopTime time) {
    World world = game.world;
    if (world.update(seconds)) {
      leave();
      world.wide = true;
      powerUp = time.after(POWER_UP, () -> world.wide = false);
    }
    if (world.lives == 0) {
      game.scene = new GameOver(game);
    }
  }

  @Override
  void draw(LoopTime time) {
    double left =
        powerUp == null ? 0 : (double) powerUp.remaining().toMillis() / POWER_UP.toMillis();
    WorldPainter.paint(game.pen, game.world, time.alpha(), left);
  }

  @Override
  void leave() {
    if (powerUp != null) {
      powerUp.cancel();
    }
  }
}
