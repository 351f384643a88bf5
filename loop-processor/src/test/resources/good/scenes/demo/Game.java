package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: title
@LoopConfig(updatesPerSecond = 20)
public class Game {
  interface Scene {
    @Update void update();
    @Checksum default int progress() { return 0; }
  }

  static final class Title implements Scene {
    @Override public void update() { Calls.add("title"); }
  }

  static final class Level implements Scene {
    @Override public void update() {}
    @Checksum @Override public int progress() { return 1; }
  }

  final Title title = new Title();
  final Level level = new Level();
  Scene previous;
  @LoopPart Scene scene = title;

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game())); }
}
