package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: static generic thrown
@LoopConfig(updatesPerSecond = 20)
public class Game<T extends Comparable<T> & CharSequence, E extends Throwable> {
  @OnStart static void start() { Calls.add("static"); }
  @Update <X extends Exception> T update() throws X { Calls.add("generic"); return null; }
  @Render void render() throws E { Calls.add("thrown"); }

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game<String, Error>())); }
}
