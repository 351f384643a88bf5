package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: one two inner
public class Game<T> {
  static class One { @LoopConfig(updatesPerSecond = 20) static class Level { @Update void update() { Calls.add("one"); } } }
  interface Two { @LoopConfig(updatesPerSecond = 20) class Level { @Update void update() { Calls.add("two"); } } }
  @LoopConfig(updatesPerSecond = 20) class Inner<U> { @Update void update() { Calls.add("inner"); } }

  public static void main(String[] args) {
    Calls.play(Game_One_LevelLoop.create(new One.Level()));
    Calls.play(Game_Two_LevelLoop.create(new Two.Level()));
    Calls.play(Game_InnerLoop.create(new Game<String>().new Inner<Long>()));
  }
}
