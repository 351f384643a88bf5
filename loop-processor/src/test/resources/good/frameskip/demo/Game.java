package demo;

import dev.loopsmith.*;
import java.util.concurrent.TimeUnit;
import shapes.Calls;

// Calls: 16 17 render
@LoopConfig(timing = Timing.FRAME_SKIP, maxFrameSkips = 1, syncDisplay = true, name = "Animator", waitStrategy = "hybrid", inactiveFramesPerSecond = 0.002, pauseWhenInactive = false, maxLagMillis = 3_000_000_000L)
public class Game {
  @Update(unit = TimeUnit.MILLISECONDS) protected void update(long millis) { Calls.add(millis); }
  @Render public void render() { Calls.add("render"); }

  public static void main(String[] args) { Calls.play(Animator.create(new Game())); }
}
