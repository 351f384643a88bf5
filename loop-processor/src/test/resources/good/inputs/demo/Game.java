package demo;

import dev.loopsmith.*;
import java.util.List;
import shapes.Calls;

// Calls: jump 0 move any 7 any text any 2 any 1 any
@LoopConfig(updatesPerSecond = 20)
public class Game {
  sealed interface Move permits Jump {}
  record Jump() implements Move {}
  interface Open {}

  abstract static class Handler<T> {
    @OnInput abstract void handle(T input);
  }

  @LoopPart Handler<String> texts = new Handler<>() {
    @Override void handle(String text) { Calls.add(text); }
  };

  Game() {}

  @OnInput(order = -1) void on(LoopTime time, Jump jump) { Calls.add("jump", time.tick()); }
  @OnInput void on(Move move, Loop loop) { Calls.add("move"); }
  @OnInput void on(int key) { Calls.add(key); }
  @OnInput void on(List<?> list, GameLoop loop) { Calls.add(list.size()); }
  @OnInput void on(byte[] bytes) { Calls.add(bytes.length); }
  @OnInput(order = 1) void any(Object input) { Calls.add("any"); }

  public static void main(String[] args) {
    Loop loop = GameLoop.create(new Game());
    List.of(new Jump(), 7, "text", List.of(1, 2), new byte[1]).forEach(loop::send);
    Calls.play(loop);
  }
}
