package demo;

import dev.loopsmith.*;
import java.util.function.Supplier;
import shapes.Calls;

// Calls: true true
@LoopConfig(updatesPerSecond = 20)
public final class Game implements Supplier<GameLoop> {
  private final GameLoop loop = GameLoop.create(this);

  @Override public GameLoop get() { return loop; }
  @Update void update(GameLoop given) { Calls.add(given == loop); }
  @Render void render(double alpha, demo.GameLoop given) { Calls.add(given == loop); }

  public static void main(String[] args) { Calls.play(new Game().get()); }
}
