package demo;

import dev.loopsmith.*;
import shapes.Calls;

// Calls: start poll update 0.02 update 0.02 render 0.5 report 1 stop
@LoopConfig(updatesPerSecond = 50, framesPerSecond = 25, metricsIntervalMillis = 50)
public final class Game {
  @OnStop void stop() { Calls.add("stop"); }
  @OnMetrics void report(LoopMetrics metrics, Loop loop) { Calls.add("report", metrics.frames()); }
  @Render void render(double alpha) { Calls.add("render", alpha); }
  @Update void update(double seconds) { Calls.add("update", seconds); }
  @BeforeFrame void poll(Loop loop) { Calls.add("poll"); }
  @OnStart void start() throws java.io.IOException { Calls.add("start"); }

  public static void main(String[] args) { Calls.play(GameLoop.create(new Game())); }
}
