package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: later constant
@LoopConfig(updatesPerSecond = 20)
public class Game extends later.Later {
  @LoopConfig(updatesPerSecond = later.Later.RATE, waitStrategy = later.Later.WAIT)
  static class Constant { @Update void update() { Calls.add("constant"); } }

  public static void main(String[] args) {
    Calls.play(GameLoop.create(new Game()));
    Calls.play(Game_ConstantLoop.create(new Constant()));
  }
}
