package dev.loopsmith.runtime;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.internal.Defaults;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.pacing.FineTimer;
import dev.loopsmith.runtime.core.pacing.FrameGrid;
import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.runtime.core.pacing.Waiter;
import dev.loopsmith.runtime.core.plugins.Catalog;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.state.Unsaved;

/**
 * Paces a hand-written loop as a generated one is paced: on a grid that does not drift, and with no
 * burst of frames after a stall. For one thread.
 *
 * <pre>{@code
 * try (FramePacer pacer = new FramePacer(60)) {
 *   while (running) {
 *     long elapsedNanos = pacer.awaitNextFrame();
 *     updateAndDraw(elapsedNanos);
 *   }
 * }
 * }</pre>
 */
@Unsaved
public final class FramePacer implements AutoCloseable {
  private final LoopClock clock;
  private final FrameGrid grid;
  private final Waiter waiter;

  private boolean started;
  private boolean closed;
  private boolean planned = true;
  private long lastFrameAtNanos;
  private long wakeErrorNanos;

  /**
   * Paces at a rate from 0.001 to 1,000,000, or {@link LoopConfig#UNCAPPED}. It waits with {@code
   * adaptive}, unless the system property {@code loopsmith.wait} names another strategy.
   */
  public FramePacer(double framesPerSecond) {
    this(framesPerSecond, System::nanoTime);
  }

  /** Paces on another clock; a {@link ManualClock} is advanced instead of waited on. */
  public FramePacer(double framesPerSecond, LoopClock clock) {
    this(
        gridAt(framesPerSecond),
        Checks.notNull("clock", clock),
        Catalog.open(
            SystemProperties.waitStrategy(Defaults.WAIT_STRATEGY),
            SystemProperties.path("plugins")));
  }

  /** Paces with this strategy, which is called even on a {@link ManualClock}. */
  public FramePacer(double framesPerSecond, LoopClock clock, WaitStrategy strategy) {
    this(
        gridAt(framesPerSecond),
        Checks.notNull("clock", clock),
        NamedStrategy.custom(Checks.notNull("strategy", strategy)));
  }

  private FramePacer(FrameGrid grid, LoopClock clock, NamedStrategy strategy) {
    this.grid = grid;
    this.clock = clock;
    this.waiter = ManualClock.waiterOn(clock, strategy);
  }

  private static FrameGrid gridAt(double framesPerSecond) {
    return new FrameGrid(periodNanos(framesPerSecond));
  }

  private static double periodNanos(double framesPerSecond) {
    return framesPerSecond == LoopConfig.UNCAPPED
        ? 0
        : 1e9 / Checks.rate("framesPerSecond", framesPerSecond);
  }

  /**
   * Waits until the next frame is due. The first is due at once.
   *
   * @return the nanoseconds since the previous frame began; 0 for the first
   */
  public long awaitNextFrame() throws InterruptedException {
    if (closed) {
      throw new IllegalStateException("The pacer is closed. Make a new one");
    }
    long calledAtNanos = clock.nanoTime();
    if (started) {
      // Done before the wait, where it cannot delay the frame.
      planNextFrame();
    } else {
      started = true;
      FineTimer.SYSTEM.hold();
      grid.startAt(calledAtNanos);
      lastFrameAtNanos = calledAtNanos;
    }
    long deadlineNanos = grid.deadlineNanos();
    long now = calledAtNanos;
    while (true) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      } else if (deadlineNanos - now <= 0) {
        break;
      }
      waiter.idle(deadlineNanos - now);
      now = clock.nanoTime();
    }
    wakeErrorNanos = Math.min(now - deadlineNanos, now - calledAtNanos);
    long elapsedNanos = now - lastFrameAtNanos;
    lastFrameAtNanos = now;
    planned = false;
    return elapsedNanos;
  }

  private void planNextFrame() {
    if (!planned) {
      planned = true;
      grid.frameBeganAt(lastFrameAtNanos);
    }
  }

  /**
   * Returns how long after its deadline the last wait ended, for {@link
   * FrameMeter#beginFrame(long)}.
   */
  public long wakeErrorNanos() {
    return wakeErrorNanos;
  }

  /** Changes the rate: the next frame comes one new period after the last. */
  public void setFramesPerSecond(double framesPerSecond) {
    double periodNanos = periodNanos(framesPerSecond);
    planNextFrame();
    grid.setPeriod(periodNanos, clock.nanoTime());
  }

  /**
   * Changes to a built-in strategy, or to a plugin on the class path, the module path or in the
   * folder that the system property {@code loopsmith.plugins} names.
   */
  public void setWaitStrategy(String name) {
    waiter.offer(Catalog.open(name, SystemProperties.path("plugins")));
  }

  /** Lets go of the strategy's plugin and, on Windows, of the 1 ms timer. */
  @Override
  public void close() {
    if (started && !closed) {
      FineTimer.SYSTEM.release();
    }
    closed = true;
    waiter.close();
  }
}
