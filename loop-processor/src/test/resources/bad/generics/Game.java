import dev.loopsmith.*;

@LoopConfig
class Game<T> {
  static class Taker<X> { @OnInput void on(X input) {} }
  static class Outer<X> { class Inner {} }

  @LoopPart Taker<T> open; // open: Taker.on() takes a T, which the loop cannot check an input against. Take a class that the game's package can see and that has no type arguments, such as a record round it
  @OnInput void inner(Outer<String>.Inner input) {} // inner: Game.inner() takes a Game.Outer<java.lang.String>.Inner, which the loop cannot check an input against. Take a class that the game's package can see and that has no type arguments, such as a record round it
}
