package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: slow fast fast text
@LoopConfig(updatesPerSecond = 20)
public class Game<S extends Game.Stage> {
  interface Stage {
    @Update(perSecond = 40) default void fast() { Calls.add("fast"); }
  }

  static class Box<T> {
    @LoopPart T content;
  }

  static class Typed<T> {
    @OnInput void handle(T input) {}
  }

  static final class Texts extends Typed<String> {
    @Override void handle(String text) {}
    @OnStop void stop() { Calls.add("text"); }
  }

  @LoopPart S stage;
  @LoopPart final Box<Box<Texts>> boxes = new Box<>();

  Game(S stage) { this.stage = stage; }

  @Update(perSecond = 40, order = -1) void early(LoopTime time) {
    if (boxes.content == null) {
      Calls.add("slow");
      boxes.content = new Box<>();
      boxes.content.content = new Texts();
    }
  }

  public static void main(String[] args) {
    Calls.play(GameLoop.create(new Game<Stage>(new Stage() {})));
  }
}
