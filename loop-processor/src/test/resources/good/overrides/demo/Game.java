package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: loop other once float diamond
@LoopConfig(updatesPerSecond = 20)
public class Game extends Base implements Left, Right {
  @Update(order = 2) @Override void update() { Calls.add("once"); }
  @Update(order = 1) void other() { Calls.add("other"); }
  @Update(order = 3) void move(float seconds) { Calls.add("float"); }
  void move(double seconds) { Calls.add("wrong"); }
  @OnStart void start(Loop loop) { Calls.add("loop"); }
  void start(GameLoop loop) { Calls.add("wrong"); }
  @Override public void draw() { Calls.add("diamond"); }

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game())); }
}

class Base { @Update void update() { Calls.add("wrong"); } }

interface Left { @Render void draw(); }

interface Right { @Render default void draw() { Calls.add("wrong"); } }
