package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: update
@SuppressWarnings("loopsmith:wait-strategy")
@LoopConfig(updatesPerSecond = 20, waitStrategy = "spit")
public class Game {
  @Update void update() { Calls.add("update"); }

  public static void main(String[] args) { Calls.play(GameLoop.builder(new Game()).waitStrategy("park").build()); }
}
