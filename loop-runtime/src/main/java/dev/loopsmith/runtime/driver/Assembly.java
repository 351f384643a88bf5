package dev.loopsmith.runtime.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopTime;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.control.TaskQueue;
import dev.loopsmith.runtime.format.GameTypes;
import dev.loopsmith.runtime.format.Header;
import dev.loopsmith.runtime.frame.Accounts;
import dev.loopsmith.runtime.frame.FrameRunner;
import dev.loopsmith.runtime.frame.GameTime;
import dev.loopsmith.runtime.frame.Hooks;
import dev.loopsmith.runtime.frame.Journal;
import dev.loopsmith.runtime.frame.Lanes;
import dev.loopsmith.runtime.frame.LiveJournal;
import dev.loopsmith.runtime.frame.Position;
import dev.loopsmith.runtime.frame.StepBudget;
import dev.loopsmith.runtime.frame.Stepper;
import dev.loopsmith.runtime.frame.TickBoundary;
import dev.loopsmith.runtime.frame.TimeFeed;
import dev.loopsmith.runtime.metrics.Recorder;
import dev.loopsmith.runtime.observers.Listeners;
import dev.loopsmith.runtime.pacing.Waiter;
import dev.loopsmith.runtime.platform.Browser;
import dev.loopsmith.runtime.replay.Tape;
import dev.loopsmith.runtime.ticks.Inputs;
import dev.loopsmith.runtime.ticks.Timers;
import dev.loopsmith.runtime.time.PacedTime;
import dev.loopsmith.runtime.time.Policy;
import dev.loopsmith.runtime.time.Timeline;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The parts of one loop, put together from its settings. */
final class Assembly {
  final Hooks hooks;
  final Waiter waiter;
  final Lifecycle lifecycle;
  final Controls controls;
  final Recorder recorder;
  final Failures failures;
  final TaskQueue tasks;
  final Inputs inputs;
  final Journal journal;
  final long seed;
  final Position position;
  final LoopTime time;
  final Stepper stepper;
  final Schedule schedule;
  final Ending ending;
  private final LoopClock clock;
  private final Timeline timeline;
  private final FrameRunner runner;
  private @Nullable HostSchedule hostSchedule;

  Assembly(Settings settings, Collaborators collaborators, Hooks hooks) {
    this.hooks = hooks;
    clock = settings.clock;
    waiter = collaborators.waiter();
    lifecycle = new Lifecycle(settings.name);
    controls = new Controls(clock, settings.inactiveFramesPerSecond, settings.pauseWhenInactive);

    recorder =
        new Recorder(
            clock, TimeUnit.MILLISECONDS.toNanos(settings.metricsIntervalMillis), settings.metrics);
    failures = new Failures(lifecycle, recorder, settings.onError);
    tasks = new TaskQueue(clock, failures);

    Lanes lanes = new Lanes(settings.lanes, settings.updatesPerSecond);
    Tape tape = openTape(settings, lanes.rates(), hooks, lifecycle);
    long firstTick = tape == null ? settings.firstTick : tape.header().firstTick();
    double[] rates = lanes.rates();
    rates[Timeline.MAIN_RATE] =
        tape == null ? settings.updatesPerSecond : tape.header().rates()[Timeline.MAIN_RATE];
    seed = tape == null ? settings.seed : tape.header().seed();
    controls.setUpdatesPerSecond(rates[Timeline.MAIN_RATE]);
    controls.setFramesPerSecond(settings.framesPerSecond);
    timeline =
        new Timeline(
            Policy.of(settings.timing, settings.maxFrameSkips, settings.smoothFrames),
            new PacedTime(settings.maxLagMillis, settings.smoothFrames),
            rates);
    timeline.skipTo(firstTick);
    position = new Position(timeline, controls);
    inputs = new Inputs(firstTick);
    journal =
        tape == null
            ? new LiveJournal(timeline, controls, inputs)
            : tape.journal(timeline, controls, inputs, failures);
    Timers timers = new Timers(position);
    time = new GameTime(position, timers, lifecycle);

    StepBudget budget = new StepBudget(timeline, controls, lifecycle, clock);
    TickBoundary boundary = new TickBoundary(hooks, inputs, journal, timers, controls, failures);
    stepper = new Stepper(timeline, lanes, budget, boundary, position, journal, failures);
    Listeners listeners = new Listeners(settings.name, recorder, collaborators.listeners());
    Accounts accounts = new Accounts(timeline, controls, recorder, listeners);
    boolean finishesInstants = settings.hasRunStep || settings.lanes.isEmpty();
    TimeFeed feed = new TimeFeed(timeline, journal, controls, failures, settings.reference);
    runner = new FrameRunner(hooks, finishesInstants, feed, stepper, tasks, failures, accounts);

    schedule = new Schedule(clock, controls, runner, recorder);

    ending = new Ending(lifecycle, runner, failures);
    ending.atEnd(waiter::close);
    if (tape != null) {
      ending.atEnd(journal::close);
    }
  }

  private static @Nullable Tape openTape(
      Settings settings, double[] rates, Hooks hooks, Lifecycle lifecycle) {
    Path file = settings.recordTo == null ? settings.replayFrom : settings.recordTo;
    if (file == null) {
      return null;
    } else if (Browser.isTarget()) {
      throw Browser.lacks("files");
    }
    GameTypes types =
        new GameTypes(
            new Header(settings.name, settings.timing, rates, settings.firstTick, settings.seed));
    hooks.describe(types);
    return settings.recordTo == null
        ? Tape.forReplay(file, types, lifecycle::askStop)
        : Tape.forRecording(file, types);
  }

  /** Made when it is first needed, since a server's thousands of loops never need it. */
  HostSchedule hostSchedule() {
    if (hostSchedule == null) {
      hostSchedule = new HostSchedule(clock, controls, runner, timeline);
    }
    return hostSchedule;
  }
}
