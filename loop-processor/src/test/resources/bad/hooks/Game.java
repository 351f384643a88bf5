import dev.loopsmith.*;

@LoopConfig(metrics = false)
class Game {
  @OnStart private void start() {} // start: Game.start() is private, so the loop cannot call it. Remove "private"
  @BeforeFrame void poll(double seconds) {} // seconds: The loop cannot supply "double seconds" to Game.poll(). A @BeforeFrame method may take a dev.loopsmith.Loop, a LoopTime, in a part a LoopPartTime
  @Update void whole(long delta) {} // delta: Game.whole() takes a long delta, but does not say in what unit. Write @Update(unit = TimeUnit.MILLISECONDS), or take "double seconds"
  @Update(order = 1) void twice(double one, float two) {} // two: Game.twice() takes the delta twice. Remove "two"
  @Update(order = 2) void boxed(Double seconds) {} // seconds: The loop cannot supply "java.lang.Double seconds" to Game.boxed(). A @Update method may take a dev.loopsmith.Loop, a LoopTime, in a part a LoopPartTime, and the delta as a double, a float or, with a unit, a long
  @Update(order = 3) void main() {}
  @Update(order = 3, perSecond = 60) void own() {} // own: Game.main() and Game.own() both have order 3 and the same rate, and compilers differ on which comes first. Give one another order, as in @Update(order = 4)
  @Render void back() {}
  @Render void front() {} // front: Game.back() and Game.front() both have order 0, and compilers differ on which comes first. Give one another order, as in @Render(order = 1)
  @OnRestore void redraw(long tick) {} // tick: The loop cannot supply "long tick" to Game.redraw(). A @OnRestore method may take a dev.loopsmith.Loop, a LoopTime, in a part a LoopPartTime
  @OnRestore(order = 1) void clear() {}
  @OnRestore(order = 1) void flush() {} // flush: Game.clear() and Game.flush() both have order 1, and compilers differ on which comes first. Give one another order, as in @OnRestore(order = 2)
  @OnMetrics void report() {} // report: Game.report() would never run, because Game has metrics = false. Remove one or the other
}
