package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: start poll override draw stop
@LoopConfig(updatesPerSecond = 20)
public class Game extends engine.Engine {
  @Override protected void update() { Calls.add("override"); }

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game())); }
}
