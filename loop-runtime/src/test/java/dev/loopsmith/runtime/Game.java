package dev.loopsmith.runtime;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.generated.AbstractLoop;
import dev.loopsmith.runtime.generated.LoopParts;
import dev.loopsmith.runtime.generated.LoopSpec;
import dev.loopsmith.runtime.generated.Meter;
import dev.loopsmith.runtime.generated.Timestep;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A game whose hooks a test scripts, on a loop written as the processor would write it. */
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

  public boolean hasBeforeFrame = true;
  public Timestep timestep;
  public long frames;
  public long updates;
  public int updatesInFrame;
  public int mostUpdatesInAFrame;
  public double seconds;
  public double delta;
  public double alpha;
  public volatile int starts;
  public volatile int stops;
  public final List<LoopMetrics> reports = new ArrayList<>();

  private long startedAt;
  private long stopAfterNanos = Long.MAX_VALUE;

  public Game() {
    this(0);
  }

  public Game(long startNanos) {
    clock = new ManualClock(startNanos);
  }

  public LoopBuilder<Loop> builder(Timing timing, double updatesPerSecond) {
    return builder(timing, spec -> spec.updatesPerSecond(updatesPerSecond));
  }

  public LoopBuilder<Loop> builder(Timing timing, UnaryOperator<LoopSpec> annotation) {
    return annotation
        .apply(new LoopSpec("GameLoop", timing))
        .<Loop>builder(GameLoop::new)
        .clock(clock);
  }

  public LoopBuilder<Loop> fixed(double updatesPerSecond) {
    return builder(Timing.FIXED, updatesPerSecond);
  }

  public LoopBuilder<Loop> onRealClock(double updatesPerSecond) {
    return fixed(updatesPerSecond).clock(System::nanoTime);
  }

  /** Runs until the first frame that begins this long after the first of all. */
  public LoopMetrics play(LoopBuilder<Loop> builder, double playSeconds) {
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

  private final class GameLoop extends AbstractLoop {
    private final Meter meter = newMeter();

    GameLoop(LoopParts parts) {
      super(parts);
      timestep = newTimestep();
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the loop thread writes.
    protected void runStart() throws Throwable {
      starts = starts + 1;
      onStart.run(this);
      startedAt = clock.nanoTime();
    }

    @Override
    protected void runFrame() throws Throwable {
      if (hasBeforeFrame) {
        timestep.awaitDeadline();
      }
      boolean last = elapsedNanos() >= stopAfterNanos;
      frames++;
      updatesInFrame = 0;
      if (hasBeforeFrame) {
        beforeFrame.run(this);
        meter.prepared();
      }
      while (timestep.nextStep()) {
        updates++;
        mostUpdatesInAFrame = Math.max(mostUpdatesInAFrame, ++updatesInFrame);
        delta = timestep.stepSeconds();
        seconds += delta;
        update.run(this);
      }
      meter.updated();
      alpha = timestep.alpha();
      render.run(this);
      meter.rendered();
      if (last) {
        stop();
      }
    }

    @Override
    protected void runReport() {
      if (reports.size() < 100) {
        reports.add(metrics());
      }
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the loop thread writes.
    protected void runStop() throws Throwable {
      stops = stops + 1;
      onStop.run(this);
    }
  }
}
