import dev.loopsmith.*;
import java.util.concurrent.TimeUnit;
import shapes.Calls;

// Calls: 50 0.05 50000.0 1.0
@LoopConfig(timing = Timing.VARIABLE, framesPerSecond = LoopConfig.UNCAPPED, metrics = false, maxLagMillis = Long.MAX_VALUE)
class Game {
  @Update(unit = TimeUnit.MILLISECONDS) void whole(long millis) { Calls.add(millis); }
  @Update(order = 1) void single(Loop loop, float seconds) { Calls.add(seconds); }
  @Update(order = 2, unit = TimeUnit.MICROSECONDS) void micros(double micros) { Calls.add(micros); }
  @Render boolean render(float alpha, Loop loop) { Calls.add(alpha); return true; }

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game())); }
}
