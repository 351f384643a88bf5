package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.ManualClock;
import java.util.Locale;
import picocli.CommandLine.Command;

/** Times frames of a game with four parts, in turns with and without a time of their own. */
@Command(name = "parts", description = "Cost of parts, and of a part's own time.")
final class PartBenchmark implements Runnable {
  private static final int FRAMES = 2_000_000;
  private static final int TURNS = 9;

  static final class Actor {
    double seconds;
    double drawn;

    @Update
    void update(double delta) {
      seconds += delta;
    }

    @Render
    void render(double alpha) {
      drawn = alpha;
    }
  }

  @LoopConfig(name = "CastLoop", updatesPerSecond = 1e9 / EmptyGame.STEP_NANOS, metrics = false)
  static final class Cast {
    @LoopPart final Actor first = new Actor();
    @LoopPart final Actor second = new Actor();
    @LoopPart final Actor third = new Actor();
    @LoopPart final Actor fourth = new Actor();
  }

  @Override
  public void run() {
    double[] plain = new double[TURNS];
    double[] slowed = new double[TURNS];
    for (int turn = 0; turn < TURNS; turn++) {
      plain[turn] = nanosAFrame(1);
      slowed[turn] = nanosAFrame(0.5);
    }
    System.out.printf(
        Locale.ROOT,
        "A frame with four parts: %.0f ns, and %.0f ns while one is slowed%n",
        FrameCostReport.median(plain),
        FrameCostReport.median(slowed));
  }

  private static double nanosAFrame(double speed) {
    Cast cast = new Cast();
    try (Loop loop = CastLoop.builder(cast).clock(new ManualClock()).build()) {
      loop.time().of(cast.first).setSpeed(speed);
      long start = System.nanoTime();
      for (int frame = 0; frame < FRAMES; frame++) {
        loop.advance(EmptyGame.STEP_NANOS);
      }
      return (double) (System.nanoTime() - start) / FRAMES;
    }
  }
}
