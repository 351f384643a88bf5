import dev.loopsmith.*;
import java.util.*;

@LoopConfig
class Game {
  private record Secret() {}

  @OnInput void none(Loop loop) {} // none: Game.none() takes no input. Add a parameter of the type that you send, as in "@OnInput void on(Jump jump)"
  @OnInput void pair(String one, Integer two) {} // two: The loop cannot supply "java.lang.Integer two" to Game.pair(). A @OnInput method may take a dev.loopsmith.Loop, a LoopTime, in a part a LoopPartTime, and one input
  @OnInput void list(List<String> all) {} // list: Game.list() takes a java.util.List<java.lang.String>, which the loop cannot check an input against. Take a class that the game's package can see and that has no type arguments, such as a record round it
  @OnInput void hidden(Secret secret) {} // hidden: Game.hidden() takes a Game.Secret, which the loop cannot check an input against. Take a class that the game's package can see and that has no type arguments, such as a record round it
  @OnInput(order = 1) void a(Number number) {}
  @OnInput(order = 1) void b(String text) {}
  @OnInput(order = 1) void c(int key) {} // c(: Game.a() and Game.c() both have order 1 and may take the same input, and compilers differ on which comes first. Give one another order, as in @OnInput(order = 2)
  @OnInput(order = 2) void d(Runnable task) {}
  @OnInput(order = 2) void e(Random dice) {} // e(R: Game.d() and Game.e() both have order 2 and may take the same input, and compilers differ on which comes first. Give one another order, as in @OnInput(order = 3)
}
