package dev.loopsmith.runtime.core.metrics;

import dev.loopsmith.LoopClock;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Shows other threads whether frames are still coming. Only the thread that owns the loop writes
 * it.
 */
public final class Heartbeat {
  private final LoopClock clock;
  private volatile boolean alive;
  private volatile long beganAtNanos;

  /** The frame under way, counted from 1, or 0 between frames. */
  private volatile long frameUnderWay;

  private long frames;

  /** Stands for the loop's ending as a frame's number does for a frame; 0 outside it. */
  private volatile long stopUnderWay;

  private volatile long stopBeganAtNanos;

  /** Gives the time from one frame to the next; null if that is a host's business. */
  private volatile @Nullable DoubleSupplier periodNanos;

  Heartbeat(LoopClock clock) {
    this.clock = clock;
  }

  public void expectFramesEvery(DoubleSupplier nanos) {
    periodNanos = nanos;
  }

  public void start() {
    beganAtNanos = clock.nanoTime();
    alive = true;
  }

  public void frameBegan(long nowNanos) {
    beganAtNanos = nowNanos;
    frameUnderWay = ++frames;
  }

  public void frameEnded() {
    frameUnderWay = 0;
  }

  /** Marks the start of the last tasks, the last inputs and the stop hooks. */
  public void stopBegan() {
    stopBeganAtNanos = clockNanos();
    stopUnderWay = ++frames;
  }

  public void stop() {
    alive = false;
    // A frame that called System.exit never ended.
    frameUnderWay = 0;
    stopUnderWay = 0;
  }

  public boolean isStopping() {
    return stopUnderWay != 0;
  }

  /** Returns a number for the frame or the ending that is under way, or 0 if neither is. */
  public long workUnderWay() {
    long stop = stopUnderWay;
    return stop != 0 ? stop : frameUnderWay;
  }

  /** Returns how long ago that work began, on the loop's clock. */
  public long workNanos() {
    long thenNanos = isStopping() ? stopBeganAtNanos : beganAtNanos;
    return Math.max(0, clockNanos() - thenNanos);
  }

  /** Reads the loop's clock. One that throws stands still here, so that the loop can still end. */
  public long clockNanos() {
    try {
      return clock.nanoTime();
    } catch (RuntimeException | Error reportedByTheFrame) {
      return beganAtNanos;
    }
  }

  public long frameUnderWay() {
    return frameUnderWay;
  }

  public long sinceLastFrameNanos() {
    if (!alive) {
      return 0;
    }
    long thenNanos = beganAtNanos;
    return Math.max(0, clock.nanoTime() - thenNanos);
  }

  /** Returns how much of this time since the last frame should have seen another. */
  double overdueNanos(long sinceNanos) {
    DoubleSupplier periods = periodNanos;
    double period = periods == null ? Double.POSITIVE_INFINITY : periods.getAsDouble();
    return (double) sinceNanos - (frameUnderWay != 0 && Double.isInfinite(period) ? 0 : period);
  }
}
