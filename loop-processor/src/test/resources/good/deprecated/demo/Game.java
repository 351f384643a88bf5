package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: update
@Deprecated
@LoopConfig(updatesPerSecond = 20)
public class Game {
  @Deprecated(forRemoval = true) @Update void update() { Calls.add("update"); }

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game())); }
}
