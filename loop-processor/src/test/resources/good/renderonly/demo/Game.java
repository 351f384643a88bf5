package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: timer 0.05 0.5
@LoopConfig(updatesPerSecond = 30)
public class Game {
  Game() {}

  @OnStart void start(LoopTime time) { time.afterTicks(0, () -> Calls.add("timer")); }
  @Render void render(LoopTime time) { Calls.add(time.frameSeconds(), (float) time.alpha()); }

  public static void main(String[] args) {
    Calls.play(GameLoop.create(new Game()));
  }
}
