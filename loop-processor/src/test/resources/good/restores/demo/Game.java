package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: update flush closed redraw0 render
@LoopConfig(updatesPerSecond = 20)
public final class Game {
  static final class Speaker {
    @OnRestore void flush() throws java.io.IOException { Calls.add("flush"); throw new java.io.IOException("closed"); }
  }

  @LoopPart(order = -1) final Speaker speaker = new Speaker();
  LoopSnapshot start;

  @OnStart void save(Loop loop) { start = loop.history().snapshot(); }
  @Update void update(Loop loop) { Calls.add("update"); loop.history().restore(start); }
  @OnRestore void redraw(LoopTime time) { Calls.add("redraw" + time.tick()); }
  @Render void render() { Calls.add("render"); }

  public static void main(String[] args) {
    Calls.play(GameLoop.builder(new Game()).onError(error -> Calls.add(error.getMessage())).build());
  }
}
