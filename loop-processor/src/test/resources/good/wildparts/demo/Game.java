package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: raw:a half:a both:a erased:a held nested inner
@LoopConfig(updatesPerSecond = 20)
public class Game<T extends Game.Stage> {
  static class Stage {
    final String name;
    Stage(String name) { this.name = name; }
    @Update void update() { Calls.add(name); }
  }

  static class Holder<X> {
    @LoopPart X content;
    Holder(X content) { this.content = content; }
  }

  static class Taker<A, B> {
    final String name;
    Taker(String name) { this.name = name; }
    @OnInput void on(B input) { Calls.add(name + ":" + input); }
    void on(String input) { Calls.add("overload"); }
  }

  @SuppressWarnings("rawtypes")
  static class Erased extends Taker {
    Erased() { super("erased"); }
  }

  static class Outer<X> {
    class Inner { @LoopPart X content; }
  }

  @SuppressWarnings("rawtypes") @LoopPart Taker raw = new Taker<>("raw");
  @LoopPart Taker<T, CharSequence> half = new Taker<>("half");
  @LoopPart Taker<String, String> both = new Taker<>("both");
  @LoopPart Erased erased = new Erased();
  @LoopPart Holder<T> held;
  @LoopPart Holder<? extends Holder<T>> nested;
  @LoopPart Outer<Stage>.Inner inner = new Outer<Stage>().new Inner();

  Game(T first, T second) {
    held = new Holder<>(first);
    nested = new Holder<>(new Holder<>(second));
    inner.content = new Stage("inner");
  }

  public static void main(String[] args) {
    Loop loop = GameLoop.create(new Game<>(new Stage("held"), new Stage("nested")));
    loop.send("a");
    Calls.play(loop);
  }
}
