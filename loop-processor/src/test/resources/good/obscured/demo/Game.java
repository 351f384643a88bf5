package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: dotless dotted long short
@LoopConfig(updatesPerSecond = 20)
public class Game {
  enum Key { DOWN }

  static class Named {
    final String name;
    Named(String name) { this.name = name; }
    @Update void update() { Calls.add(name); }
  }

  @LoopPart Named \u0131s = new Named("dotless");
  @LoopPart Named is = new Named("dotted");
  @LoopPart Named \u017fo = new Named("long");
  @LoopPart Named so = new Named("short");
  @Checksum schema.Objects objects;
  @Checksum it it;
  @Checksum Values values;

  record Values(it it, int values) {}

  @OnInput void on(Key key) {}
  @OnInput void on(schema.Key key) {}

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game())); }
}
