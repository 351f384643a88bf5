package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: record enum interface abstract static
@LoopConfig(updatesPerSecond = 20)
public record Game(String name) {
  @Update void update() { Calls.add(name); }

  @LoopConfig(updatesPerSecond = 20) enum Single { IT; @Update void update() { Calls.add("enum"); } }
  @LoopConfig(updatesPerSecond = 20) interface Lambda { @Update void update(double seconds); }
  @LoopConfig(updatesPerSecond = 20) abstract static class Base { @Update abstract void update(); }
  static final class Concrete extends Base { @Update @Override void update() { Calls.add("abstract"); } }

  public static void main(String[] args) {
    Calls.play(GameLoop.create(new Game("record")));
    Calls.play(Game_SingleLoop.create(Single.IT));
    Calls.play(Game_LambdaLoop.create(seconds -> Calls.add("interface")));
    Calls.play(Game_BaseLoop.create(new Concrete()));
    Calls.play(StaticsLoop.create(new Statics()));
  }
}
