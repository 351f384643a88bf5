package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.control.TaskQueue;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.observers.Listeners;
import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.played.PlayedState;
import dev.loopsmith.runtime.core.time.Timeline;

/** The pieces of one loop, put together, and what a caller on any thread may ask of the whole. */
public final class Play {
  public final Lifecycle lifecycle;
  public final Controls controls;
  public final Ledger ledger;
  public final Listeners listeners;
  public final Failures failures;
  public final TaskQueue tasks;
  public final Timeline timeline;
  public final Position position;
  public final PlayedState played;
  public final Inputs inputs;
  public final MainRate rate;
  public final Scenes scenes;
  public final Stepper stepper;
  public final LoopTime time;
  private final Hooks hooks;

  public Play(Settings settings, Hooks hooks) {
    this(settings, hooks, settings.updatesPerSecond, settings.firstTick, settings.seed);
  }

  /** Starts from these values, whatever the settings have for them. */
  public Play(Settings settings, Hooks hooks, double perSecond, long firstTick, long seed) {
    this.hooks = hooks;
    lifecycle = new Lifecycle(settings.name);
    controls =
        new Controls(settings.clock, settings.inactiveFramesPerSecond, settings.pauseWhenInactive);
    controls.paceAt(perSecond);
    controls.setFramesPerSecond(settings.framesPerSecond);
    ledger =
        new Ledger(
            settings.clock,
            Numbers.millisToNanos(settings.metricsIntervalMillis),
            settings.metrics);
    listeners = new Listeners(settings.name, ledger, settings.listeners);
    failures = new Failures(lifecycle, ledger, settings.onError);
    tasks = new TaskQueue(settings.clock, failures);

    Lanes lanes = new Lanes(settings.lanes, perSecond);
    Grids grids = new Grids(settings.timing, lanes.rates(), firstTick);
    timeline =
        new Timeline(
            settings.timing,
            settings.maxFrameSkips,
            settings.maxLagMillis,
            settings.smoothFrames,
            grids);
    position = new Position(grids, timeline, controls);
    played = new PlayedState(grids, position, seed, lifecycle, failures);
    inputs = new Inputs(played);
    rate = new MainRate(grids, timeline, controls, lifecycle);
    scenes = new Scenes(hooks, played.parts(), controls, failures, ledger.hooks());
    StepBudget budget = new StepBudget(timeline, grids, controls, lifecycle, settings.clock);
    stepper = new Stepper(this, hooks, lanes, budget);
    time = new GameTime(this, played.timers().ofLoop());
  }

  /** Returns that of a loop, also through a wrapper of the user's. */
  public static Play of(Loop loop) {
    LoopTime time = loop.time();
    if (!(time instanceof GameTime)) {
      throw Checks.refusal("loop", loop, "one that Loopsmith generated");
    }
    return ((GameTime) time).play();
  }

  public String name() {
    return lifecycle.name();
  }

  public Supervisor supervisor() {
    return lifecycle.supervisor();
  }

  /** Returns whether the caller is a step, or a change of scene that one made. */
  public boolean isInStep() {
    // An instant that was cut off never ends, but the stop hooks are no part of it.
    return lifecycle.isOwnedHere() && position.isInInstant() && !inputs.isClosed();
  }

  /** Returns whether the game is under way, and the caller is neither a step nor a start hook. */
  public boolean isBetweenSteps() {
    boolean isFromStartHook = scenes.isStarting() && lifecycle.isOwnedHere();
    return scenes.hasStarted() && !isFromStartHook && !isInStep() && !inputs.isClosed();
  }

  public boolean takes(Object input) {
    return hooks.takesInput(input);
  }

  /** Returns whether a hook takes this as something narrower than {@code Object}. */
  public boolean names(Object input) {
    return hooks.namesInput(input);
  }

  public void checkTaken(Object input) {
    if (!takes(Checks.notNull("input", input)) && !inputs.isClosed()) {
      throw new IllegalArgumentException(
          "No @OnInput method of "
              + name()
              + " takes a "
              + input.getClass().getName()
              + ". Add one, or send another type");
    }
  }

  /** Queues an input for this tick or the next that has not begun, and returns which. */
  public long send(long tick, Object input) {
    checkTaken(input);
    if (isInStep()) {
      return inputs.sendFromStep(tick, input);
    } else if (supervisor().hasProtocol()) {
      return supervisor().sendToPeers(tick, input);
    }
    return supervisor().allowsInput() ? inputs.sendFromOutside(tick, input) : Inputs.NO_TICK;
  }

  /** Asks for another main rate, from the next instant on. */
  public void askRate(double perSecond) {
    Supervisor supervisor = supervisor();
    supervisor.checkRateChange();
    if (isInStep()) {
      played.grids().askRate(perSecond);
      if (!supervisor.isRerun()) {
        controls.paceAt(perSecond);
      }
    } else if (!supervisor.isReplaying()) {
      controls.askRate(perSecond);
    } else if (!position.hasHadFrame()) {
      // Timers that start hooks set see the same rate as when recording. The file then takes over.
      controls.paceAt(perSecond);
    }
  }

  /** Has the pacing go on from the played state, which has just been put back. */
  public void resumePacing() {
    position.reachNextTick();
    timeline.jumpTo(played.grids());
    controls.paceAt(played.grids().askedRate());
  }
}
