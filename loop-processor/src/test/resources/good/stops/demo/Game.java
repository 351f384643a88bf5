package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: update save full close
@LoopConfig(updatesPerSecond = 20)
public final class Game {
  @Update void update() { Calls.add("update"); }
  @OnStop(order = 1) void close() { Calls.add("close"); }
  @OnStop void save() throws java.io.IOException { Calls.add("save"); throw new java.io.IOException("full"); }

  public static void main(String[] args) {
    Calls.play(GameLoop.builder(new Game()).onError(error -> Calls.add(error.getMessage())).build());
  }
}
