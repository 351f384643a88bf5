package dev.loopsmith.runtime.metrics;

import dev.loopsmith.LoopClock;
import java.util.function.DoubleSupplier;

/** Shows other threads whether frames are still coming. */
public final class Heartbeat {
  private final LoopClock clock;
  private volatile boolean alive;
  private volatile long beganAtNanos;

  /** The frame under way, counted from 1, or 0 between frames. */
  private volatile long frameUnderWay;

  private long frames;

  /** Gives the time from one frame to the next; infinite if that is a host's business. */
  private volatile DoubleSupplier periodNanos = () -> Double.POSITIVE_INFINITY;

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

  public void stop() {
    alive = false;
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
    double period = periodNanos.getAsDouble();
    return (double) sinceNanos - (frameUnderWay != 0 && Double.isInfinite(period) ? 0 : period);
  }
}
