package dev.loopsmith.runtime.driver;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopState;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.control.Checks;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Driver;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.control.TaskQueue;
import dev.loopsmith.runtime.frame.Accounts;
import dev.loopsmith.runtime.frame.FrameRunner;
import dev.loopsmith.runtime.frame.Hooks;
import dev.loopsmith.runtime.frame.Lanes;
import dev.loopsmith.runtime.frame.Stepper;
import dev.loopsmith.runtime.metrics.Frame;
import dev.loopsmith.runtime.metrics.Recorder;
import dev.loopsmith.runtime.observers.Listeners;
import dev.loopsmith.runtime.pacing.FineTimer;
import dev.loopsmith.runtime.pacing.Waiter;
import dev.loopsmith.runtime.plugins.Catalog;
import dev.loopsmith.runtime.time.Policy;
import dev.loopsmith.runtime.time.Timeline;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Puts a loop together, and routes each call of {@link Loop} to the part that answers it. */
public final class Engine implements Loop {
  private static final String POLL = "poll()";
  private static final String ADVANCE = "advance()";

  private final Timing timing;

  private final boolean stopOnExit;
  private final @Nullable StallWatch stallWatch;
  private final @Nullable Path pluginDirectory;
  private final Waiter waiter;
  private final Lifecycle lifecycle;
  private final Controls controls;
  private final Recorder recorder;
  private final Failures failures;
  private final TaskQueue tasks;
  private final Stepper stepper;
  private final Schedule schedule;
  private final HostSchedule hostSchedule;
  private final Ending ending;

  public Engine(Settings settings, Collaborators collaborators, Hooks hooks) {
    timing = settings.timing;
    LoopClock clock = settings.clock;
    stopOnExit = settings.stopOnExit;
    pluginDirectory = collaborators.pluginDirectory();
    waiter = collaborators.waiter();
    lifecycle = new Lifecycle(settings.name);
    controls = new Controls(clock, settings.inactiveFramesPerSecond, settings.pauseWhenInactive);
    controls.setUpdatesPerSecond(settings.updatesPerSecond);
    controls.setFramesPerSecond(settings.framesPerSecond);
    recorder =
        new Recorder(
            clock, TimeUnit.MILLISECONDS.toNanos(settings.metricsIntervalMillis), settings.metrics);
    failures = new Failures(lifecycle, recorder, settings.onError);
    tasks = new TaskQueue(clock, failures);

    Lanes lanes = new Lanes(settings.lanes, settings.updatesPerSecond);
    Timeline timeline =
        new Timeline(
            Policy.of(timing, settings.maxFrameSkips), settings.maxLagMillis, lanes.rates());
    stepper = new Stepper(timeline, lanes, controls, lifecycle, clock);
    Listeners listeners = new Listeners(settings.name, recorder, collaborators.listeners());
    Accounts accounts = new Accounts(timeline, controls, recorder, listeners);
    FrameRunner runner =
        new FrameRunner(hooks, settings.hasRunStep, stepper, tasks, failures, accounts);

    schedule = new Schedule(clock, controls, runner, recorder);
    hostSchedule = new HostSchedule(clock, controls, runner, timeline);
    ending = new Ending(lifecycle, runner, failures);
    ending.atEnd(waiter::close);
    stallWatch =
        settings.onStall == null
            ? null
            : new StallWatch(
                settings.stallNanos,
                settings.onStall,
                lifecycle,
                recorder.heartbeat(),
                stepper.position());
  }

  public Stepper stepper() {
    return stepper;
  }

  public Frame frame() {
    return recorder.frame();
  }

  public Failures failures() {
    return failures;
  }

  /** Returns false if the loop was stopped before this driver came. */
  private boolean claim(Driver driver) {
    if (!lifecycle.claim(driver)) {
      return false;
    }
    FineTimer.SYSTEM.hold();
    ending.atEnd(FineTimer.SYSTEM::release);
    if (stallWatch != null) {
      stallWatch.watchUntil(ending);
    }
    if (stopOnExit) {
      ExitHook.watch(this, ending);
    }
    return true;
  }

  @Override
  public void run() {
    ThreadDriver driver = new ThreadDriver("run()", schedule, controls, waiter, ending);
    if (claim(driver)) {
      driver.run();
    }
  }

  @Override
  public void start() {
    start(
        task -> {
          Thread thread = new Thread(task, "loopsmith-" + lifecycle.name());
          thread.setDaemon(false);
          return thread;
        });
  }

  @Override
  public void start(ThreadFactory threads) {
    ThreadDriver driver = new ThreadDriver("start()", schedule, controls, waiter, ending);
    Thread thread =
        Checks.notNull(
            "The thread from the factory", Checks.notNull("threads", threads).newThread(driver));
    if (claim(driver)) {
      launch(thread::start);
    }
  }

  @Override
  public void start(ScheduledExecutorService pool) {
    if (Checks.notNull("pool", pool).isShutdown()) {
      throw new RejectedExecutionException(
          "The pool is shut down. Start " + lifecycle.name() + " on one that is running");
    }
    PoolDriver driver = new PoolDriver(pool, schedule, waiter, ending);
    if (claim(driver)) {
      launch(driver::start);
    }
  }

  private void launch(Runnable firstFrame) {
    try {
      firstFrame.run();
    } catch (RuntimeException | Error failure) {
      ending.abandon(failure);
      throw failure;
    }
  }

  @Override
  public long poll() {
    HostDriver driver = hostDriver(POLL);
    return driver == null ? 0 : driver.poll(schedule);
  }

  @Override
  public void advance(long elapsedNanos) {
    Checks.atLeast("elapsedNanos", elapsedNanos, 0);
    HostDriver driver = hostDriver(ADVANCE);
    if (driver != null) {
      driver.advance(hostSchedule, elapsedNanos);
    }
  }

  @Override
  public void advanceTo(long timestampNanos) {
    HostDriver driver = hostDriver(ADVANCE);
    if (driver != null) {
      driver.advanceTo(hostSchedule, timestampNanos);
    }
  }

  /** Returns null if the loop is over, or was stopped before it began. */
  private @Nullable HostDriver hostDriver(String call) {
    Driver present = lifecycle.driver();
    if (present instanceof HostDriver && present.description().equals(call)) {
      return (HostDriver) present;
    }
    if (lifecycle.hasEnded() || (present == null && lifecycle.isStopAsked())) {
      return null;
    }
    HostDriver driver = new HostDriver(call, ending);
    return claim(driver) ? driver : null;
  }

  @Override
  public void stop() {
    if (lifecycle.askStop()) {
      ending.finishAndReport();
    } else {
      wake();
    }
  }

  @Override
  public void close() {
    stop();
    Closer.awaitEnd(ending, Long.MAX_VALUE);
  }

  @Override
  public boolean close(Duration timeout) {
    long patienceNanos = Checks.nanos("timeout", timeout);
    stop();
    return Closer.awaitEnd(ending, patienceNanos);
  }

  @Override
  public CompletableFuture<Void> completion() {
    return lifecycle.completion();
  }

  @Override
  public void pause() {
    controls.setPaused(true);
    wake();
  }

  @Override
  public void resume() {
    controls.setPaused(false);
    wake();
  }

  @Override
  public void step(int updates) {
    Checks.atLeast("updates", updates, 0);
    controls.askSteps(updates);
  }

  @Override
  public void setSpeed(double speed) {
    controls.setSpeed(Checks.speed(speed));
    wake();
  }

  @Override
  public double speed() {
    return controls.speed();
  }

  @Override
  public void setActive(boolean active) {
    controls.setActive(active);
    wake();
  }

  @Override
  public void setUpdatesPerSecond(double updatesPerSecond) {
    controls.setUpdatesPerSecond(Checks.rate("updatesPerSecond", updatesPerSecond));
    wake();
  }

  @Override
  public void setFramesPerSecond(double framesPerSecond) {
    controls.setFramesPerSecond(Checks.frameRate(framesPerSecond, timing));
    wake();
  }

  @Override
  public void setWaitStrategy(String strategyName) {
    waiter.offer(Catalog.open(strategyName, pluginDirectory));
    wake();
  }

  @Override
  public String waitStrategy() {
    return waiter.strategyName();
  }

  @Override
  public void execute(Runnable task) {
    tasks.add(Checks.notNull("task", task));
  }

  @Override
  public boolean isLoopThread() {
    return !lifecycle.hasEnded() && lifecycle.owner() == Thread.currentThread();
  }

  @Override
  public LoopState state() {
    if (lifecycle.hasEnded()) {
      return LoopState.STOPPED;
    } else if (lifecycle.driver() == null) {
      return LoopState.NEW;
    }
    return controls.isPaused() ? LoopState.PAUSED : LoopState.RUNNING;
  }

  @Override
  public LoopMetrics metrics() {
    return recorder.snapshot();
  }

  @Override
  public String toString() {
    return lifecycle.name() + "[" + state() + "]";
  }

  private void wake() {
    Driver driver = lifecycle.driver();
    if (driver != null) {
      driver.wake();
    }
  }
}
