package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.LoopBuilder;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * A frame that takes one step, with empty hooks, generated and by hand. Both read a clock that
 * costs what the system's does, and that rendering moves on by a step, so that neither waits.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(FrameCost.FRAMES)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
public class FrameCost {
  static final int FRAMES = 200_000;

  private static final long STEP_NANOS = EmptyGame.STEP_NANOS;
  private static final long MOST_NANOS = 250_000_000;

  @Param({"false", "true"})
  public boolean metrics;

  @Param({"RUN", "POLL", "ADVANCE"})
  public String driver = "RUN";

  private volatile boolean running = true;

  @Benchmark
  public Object generated() {
    EmptyGame game = metrics ? new EmptyGame.Timed() : new EmptyGame.Untimed();
    LoopBuilder<? extends Loop> builder =
        game instanceof EmptyGame.Timed timed
            ? TimedLoop.builder(timed)
            : UntimedLoop.builder((EmptyGame.Untimed) game);
    game.nanosPerFrame = STEP_NANOS;
    Loop loop = builder.clock(game::nanoTime).build();
    game.framesLeft = FRAMES;
    EmptyGame.Driver.valueOf(driver).drive(loop, game);
    if (loop.metrics().updates() < FRAMES - 1) {
      throw new IllegalStateException("Not every frame took a step: " + loop.metrics().updates());
    }
    return game;
  }

  /**
   * Reads the clock once a frame, and with metrics also after the updates and the rendering. Under
   * advance, the host's reading is not the loop's, so metrics take a further one.
   */
  @Benchmark
  public double byHand() {
    EmptyGame game = new EmptyGame();
    boolean hosted = driver.equals("ADVANCE");
    long busyNanos = 0;
    long pendingNanos = 0;
    long previous = game.nanoTime();
    for (game.framesLeft = FRAMES; running && game.framesLeft > 0; game.framesLeft--) {
      long now = game.nanoTime();
      long start = metrics && hosted ? game.nanoTime() : now;
      pendingNanos += Math.min(now - previous, MOST_NANOS);
      previous = now;
      for (; pendingNanos >= STEP_NANOS; pendingNanos -= STEP_NANOS) {
        game.update(STEP_NANOS / 1e9);
      }
      long updated = metrics ? game.nanoTime() : start;
      busyNanos += updated - start;
      game.lastAlpha = (double) pendingNanos / STEP_NANOS;
      game.skippedNanos += STEP_NANOS;
      busyNanos += (metrics ? game.nanoTime() : updated) - updated;
    }
    return game.seconds + game.lastAlpha + (double) busyNanos;
  }
}
