package dev.loopsmith.benchmarks;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.Render;
import dev.loopsmith.Timing;
import dev.loopsmith.Update;

/** A game whose hooks do next to nothing, under each policy. It stops after a number of frames. */
class EmptyGame {
  static final long STEP_NANOS = 20_000_000;

  long framesLeft;
  long nanosPerFrame;
  long skippedNanos;
  double seconds;
  double lastAlpha;

  @Update
  final void update(double delta) {
    seconds += delta;
  }

  @Render
  final void render(Loop loop, double alpha) {
    lastAlpha = alpha;
    skippedNanos += nanosPerFrame;
    if (--framesLeft == 0) {
      loop.stop();
    }
  }

  /** Returns the system's time, plus what frames have skipped. */
  final long nanoTime() {
    return System.nanoTime() + skippedNanos;
  }

  enum Driver {
    RUN,
    POLL,
    ADVANCE;

    void drive(Loop loop, EmptyGame game) {
      switch (this) {
        case RUN -> loop.run();
        case POLL -> {
          while (game.framesLeft > 0) {
            loop.poll();
          }
        }
        case ADVANCE -> {
          for (long previous = game.nanoTime(); game.framesLeft > 0; ) {
            long now = game.nanoTime();
            loop.advance(now - previous);
            previous = now;
          }
        }
      }
      if (loop.state() != LoopState.STOPPED) {
        throw new IllegalStateException("The loop outlived its frames");
      }
    }
  }

  @LoopConfig(name = "TimedLoop", updatesPerSecond = 1e9 / STEP_NANOS)
  static final class Timed extends EmptyGame {}

  @LoopConfig(name = "UntimedLoop", updatesPerSecond = 1e9 / STEP_NANOS, metrics = false)
  static final class Untimed extends EmptyGame {}

  @LoopConfig(name = "VariableLoop", timing = Timing.VARIABLE)
  static final class Variable extends EmptyGame {}

  @LoopConfig(name = "SemiFixedLoop", timing = Timing.SEMI_FIXED)
  static final class SemiFixed extends EmptyGame {}

  @LoopConfig(name = "FrameSkipLoop", timing = Timing.FRAME_SKIP)
  static final class FrameSkip extends EmptyGame {}

  @LoopConfig(name = "MultiRateLoop")
  static final class MultiRate extends EmptyGame {
    @Update(perSecond = 700)
    void think() {}
  }
}
