package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: main 0.02 first main 0.02 ai 0.04 main 0.01 save close
@LoopConfig(timing = Timing.SEMI_FIXED, updatesPerSecond = 50)
public class Game {
  @Update(perSecond = 25) void ai(double seconds) { Calls.add("ai", seconds); }
  @Update void main(double seconds) { Calls.add("main", seconds); }
  @Update(perSecond = 25, order = -1) void first() { Calls.add("first"); }
  @Update(perSecond = 1 / 0.6) void tick() { Calls.add("tick"); }
  @OnStop void save() throws Exception { Calls.add("save"); throw new Exception("disk full"); }
  @OnStop(order = 1) void close() { Calls.add("close"); }

  public static void main(String[] args) { Calls.play(GameLoop.builder(new Game()).onError(e -> {}).build()); }
}
