package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopTime;
import dev.loopsmith.LoopTimer;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.metrics.Durations;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.played.PartClock;
import dev.loopsmith.runtime.core.played.PartClocks;
import dev.loopsmith.runtime.core.played.TimerSet;
import java.time.Duration;

/** The game's view of its position, and of one clock with its timers. */
class GameTime implements LoopTime {
  private static final double SHORTEST_PERIOD_NANOS = 1000;

  private final Play play;
  private final Position position;
  private final TimerSet timers;

  GameTime(Play play, TimerSet timers) {
    this.play = play;
    this.timers = timers;
    position = play.position;
  }

  Play play() {
    return play;
  }

  @Override
  public long tick() {
    return position.tick();
  }

  @Override
  public double seconds() {
    return timers.now().startNanos() / 1e9;
  }

  @Override
  public int player() {
    return play.inputs.player();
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
    return alphaOf(Grids.MAIN_RATE);
  }

  @Override
  public double alpha(double perSecond) {
    return alphaOf(position.rateOf(perSecond));
  }

  double alphaOf(int rate) {
    return position.alphaOf(rate);
  }

  @Override
  public LoopPartTime of(Object part) {
    PartClocks clocks = play.played.parts().clocks();
    PartClock clock = clocks.find(Checks.notNull("part", part));
    if (clock == null) {
      throw new IllegalArgumentException(
          "This "
              + part.getClass().getName()
              + " is in no @LoopPart field of "
              + play.name()
              + ", so it has no time of its own. Assign it to one first; to pause the whole game, use the Loop");
    }
    LoopPartTime view = clock.view();
    return view == null ? clock.offerView(new PartTime(play, clock)) : view;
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

  @Override
  public boolean isRerun() {
    return play.supervisor().isRerun();
  }

  @Override
  public void once(Object key, Runnable effect) {
    Checks.notNull("key", key);
    Checks.notNull("effect", effect);
    if (play.isInStep()) {
      play.supervisor().runOnce(key, effect);
    } else {
      effect.run();
    }
  }

  @Override
  public void whenFinal(Runnable effect) {
    Checks.notNull("effect", effect);
    if (play.isInStep()) {
      play.stepper.whenFinal(effect);
    } else {
      effect.run();
    }
  }

  @Override
  public void whenForgotten(Runnable effect) {
    Checks.notNull("effect", effect);
    if (play.lifecycle.hasEnded()) {
      effect.run();
    } else if (play.lifecycle.isThisThreadsTurn()) {
      play.stepper.whenForgotten(effect);
    } else {
      throw new IllegalStateException(
          "whenForgotten() of "
              + play.name()
              + " was called on another thread than the loop's, which is in no tick. Call it from a hook, or through execute()");
    }
  }

  private Runnable checked(Runnable task) {
    checkCaller("A timer", "was set");
    return Checks.notNull("task", task);
  }

  /** From another thread, the tick in which a change falls would be a matter of luck. */
  final void checkCaller(String subject, String deed) {
    play.supervisor().checkChange(subject, deed);
    if (!play.lifecycle.isThisThreadsTurn()) {
      throw new IllegalStateException(
          subject
              + " of "
              + play.name()
              + " "
              + deed
              + " on another thread than the loop's. Send an input whose hook does that. execute() works too, but a replay does not repeat it");
    }
  }

  @Override
  public String toString() {
    return "tick " + tick() + " at " + seconds() + " s";
  }
}
