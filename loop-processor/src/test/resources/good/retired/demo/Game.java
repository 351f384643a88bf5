package demo;

import dev.loopsmith.*;
import java.util.List;
import kit.Moves;
import shapes.Calls;

// Calls: Read[x=1]
@LoopConfig(updatesPerSecond = 20)
public class Game {
  @LoopConfig
  static class Nested {
    record All(List<Moves.Made> made) {}
    @OnInput void on(All all) {}
  }

  @OnInput void on(Moves.Read read) { Calls.add(read); }

  public static void main(String[] args) {
    Loop loop = GameLoop.create(new Game());
    loop.send(new Moves.Read(1));
    Calls.play(loop);
  }
}
