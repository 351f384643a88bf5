import dev.loopsmith.*;
import dev.loopsmith.runtime.*;
import java.awt.*;
import java.util.*;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Uses only what version 0.1 had, and prints every hook call under each policy and driver. */
public class Games {
  static ManualClock clock;
  static int frames;

  static void say(String format, Object... values) {
    System.out.print(String.format(Locale.ROOT, format + "\n", values));
  }

  public abstract static class Base {
    @OnStart void start() { say("start"); }

    @BeforeFrame void before(Loop loop) {
      if (++frames == 20) {
        loop.pause();
        loop.step(2);
      } else if (frames == 24) {
        loop.resume();
        loop.setSpeed(2);
      } else if (frames == 30) {
        loop.setSpeed(1);
        loop.execute(() -> say("task"));
      }
    }

    @Update void update(double seconds) { say("update %.9f", seconds); }

    @Update(order = 2, unit = TimeUnit.MILLISECONDS) void whole(long millis) { say("whole %d", millis); }

    @Render void render(Loop loop, double alpha) {
      say("render %.6f", alpha);
      clock.advance(frames == 10 ? 600_000_000 : 0);
      if (frames == 50) {
        loop.stop();
      }
    }

    @OnMetrics void report(LoopMetrics metrics) { say("report %d %d", metrics.frames(), metrics.updates()); }

    @OnStop void stop(Loop loop) { say("stop %s %s", loop.metrics().droppedTime(), loop.metrics().pausedTime()); }
  }

  @LoopConfig(updatesPerSecond = 80, framesPerSecond = 50)
  static class Fixed extends Base {}

  @LoopConfig(updatesPerSecond = 50, timing = Timing.VARIABLE)
  static class Variable extends Base {}

  @LoopConfig(updatesPerSecond = 80, framesPerSecond = 50, timing = Timing.SEMI_FIXED)
  static class SemiFixed extends Base {}

  @LoopConfig(updatesPerSecond = 50, timing = Timing.FRAME_SKIP)
  static class FrameSkip extends Base {}

  @LoopConfig(updatesPerSecond = 80, framesPerSecond = 50)
  static class Rates extends Base {
    @Update(perSecond = 10, order = 1) void think(float seconds) { say("think %.3f", seconds); }

    @Update(perSecond = 200) void physics() { say("physics"); }
  }

  @LoopConfig(waitStrategy = "counting", metrics = false)
  static class Waiting {
    @Update void update(Loop loop) {
      if (System.getProperty("waited") != null) {
        loop.stop();
      }
    }
  }

  static void play(Supplier<LoopBuilder<?>> builder) {
    for (int driver = 0; driver < 3; driver++) {
      clock = new ManualClock();
      frames = 0;
      Loop loop = builder.get().clock(clock).build();
      for (int frame = 0; loop.state() != LoopState.STOPPED; frame++) {
        if (driver == 0) {
          loop.run();
        } else if (driver == 1) {
          clock.advance(loop.poll());
        } else {
          loop.advance(frame == 7 ? 900_000_000 : 1_000_000 * (frame % 3 * 20 + 7));
        }
      }
    }
  }

  public static void main(String[] args) {
    play(() -> Games_FixedLoop.builder(new Fixed()));
    play(() -> Games_VariableLoop.builder(new Variable()));
    play(() -> Games_SemiFixedLoop.builder(new SemiFixed()));
    play(() -> Games_FrameSkipLoop.builder(new FrameSkip()));
    play(() -> Games_RatesLoop.builder(new Rates()));
    Games_WaitingLoop.create(new Waiting()).run();
    say(System.getProperty("waited"));
  }
}
