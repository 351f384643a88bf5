package dev.loopsmith.runtime;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.OnMetrics;
import dev.loopsmith.OnStart;
import dev.loopsmith.OnStop;
import dev.loopsmith.Render;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A game whose hooks a test scripts, under a generated loop of any policy. */
public final class Game {
  public static final long MILLI = 1_000_000;
  public static final long SECOND = 1_000_000_000;

  public interface Hook {
    void run(Loop loop) throws Throwable;
  }

  public final ManualClock clock;
  public Hook onStart = loop -> {};
  public Hook beforeFrame = loop -> {};
  public Hook update = loop -> {};
  public Hook render = loop -> {};
  public Hook onStop = loop -> {};

  public long frames;
  public long updates;
  public int updatesInFrame;
  public int mostUpdatesInAFrame;
  public double seconds;
  public double delta;
  public long wholeMillis;
  public double alpha;
  public volatile int starts;
  public volatile int stops;
  public final List<LoopMetrics> reports = new ArrayList<>();

  private long startedAt;
  private long stopAfterNanos = Long.MAX_VALUE;
  private boolean lastFrame;

  public Game() {
    this(0);
  }

  public Game(long startNanos) {
    clock = new ManualClock(startNanos);
  }

  public LoopBuilder<? extends Loop> builder(Timing timing, double updatesPerSecond) {
    LoopBuilder<? extends Loop> builder =
        switch (timing) {
          case FIXED -> GameLoop.builder(new Fixed());
          case VARIABLE -> Game_VariableLoop.builder(new Variable());
          case SEMI_FIXED -> Game_SemiFixedLoop.builder(new SemiFixed());
          case FRAME_SKIP -> Game_FrameSkipLoop.builder(new FrameSkip());
        };
    return builder.updatesPerSecond(updatesPerSecond).clock(clock);
  }

  public LoopBuilder<? extends Loop> fixed(double updatesPerSecond) {
    return builder(Timing.FIXED, updatesPerSecond);
  }

  /** A loop at 50 Hz with no metrics, whose annotation names {@code sleep}. */
  public LoopBuilder<? extends Loop> untimed() {
    return Game_UntimedLoop.builder(new Untimed()).clock(clock);
  }

  public LoopBuilder<? extends Loop> onRealClock(double updatesPerSecond) {
    return fixed(updatesPerSecond).clock(System::nanoTime);
  }

  /** Runs until the first frame that begins this long after the first of all. */
  public LoopMetrics play(LoopBuilder<? extends Loop> builder, double playSeconds) {
    Loop loop = builder.build();
    stopAfter(playSeconds);
    loop.run();
    return loop.metrics();
  }

  public void stopAfter(double playSeconds) {
    stopAfterNanos = Math.round(playSeconds * 1e9);
  }

  public Hook work(long nanos) {
    return loop -> clock.advance(nanos);
  }

  public long elapsedNanos() {
    return clock.nanoTime() - startedAt;
  }

  /** Returns the game time that is drawn with the manual's formula. */
  public double drawnSeconds() {
    return seconds - delta * (1 - alpha);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the loop thread writes.
  abstract class Hooks {
    @OnStart
    void start(Loop loop) throws Throwable {
      starts = starts + 1;
      onStart.run(loop);
      startedAt = clock.nanoTime();
    }

    @BeforeFrame
    void begin(Loop loop) throws Throwable {
      lastFrame = elapsedNanos() >= stopAfterNanos;
      frames++;
      updatesInFrame = 0;
      beforeFrame.run(loop);
    }

    @Update(order = -1, unit = TimeUnit.MILLISECONDS)
    void countMillis(long millis) {
      wholeMillis = millis;
    }

    @Update
    void step(Loop loop, double stepSeconds) throws Throwable {
      updates++;
      mostUpdatesInAFrame = Math.max(mostUpdatesInAFrame, ++updatesInFrame);
      delta = stepSeconds;
      seconds += delta;
      update.run(loop);
    }

    @Render
    void draw(Loop loop, double progress) throws Throwable {
      alpha = progress;
      render.run(loop);
      if (lastFrame) {
        loop.stop();
      }
    }

    @OnStop
    void stop(Loop loop) throws Throwable {
      stops = stops + 1;
      onStop.run(loop);
    }
  }

  abstract class Reporting extends Hooks {
    @OnMetrics
    void report(Loop loop) {
      if (reports.size() < 100) {
        reports.add(loop.metrics());
      }
    }
  }

  @LoopConfig(name = "GameLoop")
  final class Fixed extends Reporting {}

  @LoopConfig(timing = Timing.VARIABLE)
  final class Variable extends Reporting {}

  @LoopConfig(timing = Timing.SEMI_FIXED)
  final class SemiFixed extends Reporting {}

  @LoopConfig(timing = Timing.FRAME_SKIP)
  final class FrameSkip extends Reporting {}

  @LoopConfig(updatesPerSecond = 50, metrics = false, waitStrategy = "sleep")
  final class Untimed extends Hooks {}
}
