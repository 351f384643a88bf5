package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.LoopStall;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.platform.Log;
import java.time.Duration;

/** What the watchdog saw. It never changes, so any thread may read it. */
final class Stall implements LoopStall {
  private final String loopName;
  private final boolean stopping;
  private final long tick;
  private final OverrunCause phase;
  private final Duration duration;
  private final StackTraceElement[] stackTrace;

  Stall(
      String loopName,
      boolean stopping,
      long tick,
      OverrunCause phase,
      Duration duration,
      StackTraceElement[] stackTrace) {
    this.loopName = loopName;
    this.stopping = stopping;
    this.tick = tick;
    this.phase = phase;
    this.duration = duration;
    this.stackTrace = stackTrace;
  }

  @Override
  public long tick() {
    return tick;
  }

  @Override
  public OverrunCause phase() {
    return phase;
  }

  @Override
  public Duration duration() {
    return duration;
  }

  @Override
  public StackTraceElement[] stackTrace() {
    return stackTrace.clone();
  }

  @Override
  public String toString() {
    return loopName
        + (stopping ? " has been stopping for " : " has been in one frame for ")
        + duration.toMillis()
        + " ms, at tick "
        + tick
        + (stopping ? ", in @OnStop or in the last tasks and inputs" : " in " + phase)
        + Log.stack(stackTrace);
  }
}
