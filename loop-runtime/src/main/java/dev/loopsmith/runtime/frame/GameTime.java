package dev.loopsmith.runtime.frame;

import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.runtime.control.Checks;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.metrics.Durations;
import dev.loopsmith.runtime.played.Timers;
import java.time.Duration;

/** The game's view of its position and its timers. */
final class GameTime implements LoopTime {
  private static final double SHORTEST_PERIOD_NANOS = 1000;

  private final Position position;
  private final Timers timers;
  private final Lifecycle lifecycle;

  GameTime(Position position, Timers timers, Lifecycle lifecycle) {
    this.position = position;
    this.timers = timers;
    this.lifecycle = lifecycle;
  }

  @Override
  public long tick() {
    return position.tick();
  }

  @Override
  public double seconds() {
    return position.startNanos() / 1e9;
  }

  @Override
  public long ticksBehind() {
    return position.ticksBehind();
  }

  @Override
  public double frameSeconds() {
    return position.frameSeconds();
  }

  @Override
  public double alpha() {
    return position.alpha();
  }

  @Override
  public double alpha(double perSecond) {
    return position.alpha(perSecond);
  }

  @Override
  public LoopTimer after(Duration delay, Runnable task) {
    Checks.nanos("delay", delay);
    return timers.setInNanos(Durations.nanosOf(delay), false, checked(task));
  }

  @Override
  public LoopTimer every(Duration period, Runnable task) {
    double nanos = Durations.nanosOf(Checks.notNull("period", period));
    if (nanos < SHORTEST_PERIOD_NANOS) {
      throw Checks.refusal(
          "period", period, "a microsecond or more. For each tick, use everyTicks(1, task)");
    }
    return timers.setInNanos(nanos, true, checked(task));
  }

  @Override
  public LoopTimer afterTicks(long ticks, Runnable task) {
    return timers.setInTicks(Checks.atLeast("ticks", ticks, 0), false, checked(task));
  }

  @Override
  public LoopTimer everyTicks(long ticks, Runnable task) {
    return timers.setInTicks(Checks.atLeast("ticks", ticks, 1), true, checked(task));
  }

  /** From another thread, the tick that a timer counts from would be a matter of luck. */
  private Runnable checked(Runnable task) {
    if (!lifecycle.isThisThreadsTurn()) {
      throw new IllegalStateException(
          "A timer of "
              + lifecycle.name()
              + " was set on another thread than the loop's. Send an input whose hook sets it, or use execute()");
    }
    return Checks.notNull("task", task);
  }

  @Override
  public String toString() {
    return "tick " + tick() + " at " + seconds() + " s";
  }
}
