package dev.loopsmith.runtime.driver;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.control.Checks;
import dev.loopsmith.runtime.control.Controls;
import dev.loopsmith.runtime.control.Driver;
import dev.loopsmith.runtime.control.Failures;
import dev.loopsmith.runtime.control.Lifecycle;
import dev.loopsmith.runtime.frame.Hooks;
import dev.loopsmith.runtime.frame.Stepper;
import dev.loopsmith.runtime.metrics.Frame;
import dev.loopsmith.runtime.pacing.FineTimer;
import dev.loopsmith.runtime.platform.Browser;
import dev.loopsmith.runtime.plugins.Catalog;
import dev.loopsmith.runtime.ticks.Inputs;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** Routes each call of {@link Loop} to the part that answers it. */
public final class Engine implements Loop {
  private static final String POLL = "poll()";
  private static final String ADVANCE = "advance()";

  private final Timing timing;

  private final boolean stopOnExit;
  private final @Nullable StallWatch stallWatch;
  private final @Nullable Path pluginDirectory;
  private final Assembly parts;
  private final Lifecycle lifecycle;
  private final Controls controls;
  private final Ending ending;

  public Engine(Settings settings, Collaborators collaborators, Hooks hooks) {
    timing = settings.timing;
    stopOnExit = settings.stopOnExit;
    pluginDirectory = collaborators.pluginDirectory();
    parts = new Assembly(settings, collaborators, hooks);
    lifecycle = parts.lifecycle;
    controls = parts.controls;
    ending = parts.ending;
    stallWatch =
        settings.onStall == null
            ? null
            : new StallWatch(
                settings.stallNanos,
                settings.onStall,
                lifecycle,
                parts.recorder.heartbeat(),
                parts.position);
  }

  public Stepper stepper() {
    return parts.stepper;
  }

  public Frame frame() {
    return parts.recorder.frame();
  }

  public Failures failures() {
    return parts.failures;
  }

  /** Returns false if the loop was stopped before this driver came. */
  private boolean claim(Driver driver) {
    if (!lifecycle.claim(driver)) {
      return false;
    }
    if (!Browser.isTarget()) {
      startWatchers();
    }
    return true;
  }

  private void startWatchers() {
    if (FineTimer.SYSTEM.isNeeded()) {
      FineTimer.SYSTEM.hold();
      ending.atEnd(FineTimer.SYSTEM::release);
    }
    if (stallWatch != null) {
      stallWatch.watchUntil(ending);
    }
    if (stopOnExit) {
      ExitHook.watch(this, ending);
    }
  }

  @Override
  public void run() {
    if (Browser.isTarget()) {
      throw Browser.lacks("thread to block");
    }
    ThreadDriver driver = new ThreadDriver("run()", timing, parts);
    if (claim(driver)) {
      driver.run();
    }
  }

  @Override
  public void start() {
    if (Browser.isTarget()) {
      throw Browser.lacks("threads");
    }
    start(
        task -> {
          Thread thread = new Thread(task, "loopsmith-" + lifecycle.name());
          thread.setDaemon(false);
          return thread;
        });
  }

  @Override
  public void start(ThreadFactory threads) {
    ThreadDriver driver = new ThreadDriver("start()", timing, parts);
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
    PoolDriver driver = new PoolDriver(pool, parts.schedule, parts.waiter, ending);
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
    return driver == null ? 0 : driver.poll(parts.schedule);
  }

  @Override
  public void advance(long elapsedNanos) {
    Checks.atLeast("elapsedNanos", elapsedNanos, 0);
    HostDriver driver = hostDriver(ADVANCE);
    if (driver != null) {
      driver.advance(parts.hostSchedule(), elapsedNanos);
    }
  }

  @Override
  public void advanceTo(long timestampNanos) {
    HostDriver driver = hostDriver(ADVANCE);
    if (driver != null) {
      driver.advanceTo(parts.hostSchedule(), timestampNanos);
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
    Checks.rate("updatesPerSecond", updatesPerSecond);
    if (parts.journal.isLive() || isInTick()) {
      controls.setUpdatesPerSecond(updatesPerSecond);
      wake();
    }
  }

  @Override
  public void setFramesPerSecond(double framesPerSecond) {
    controls.setFramesPerSecond(Checks.frameRate(framesPerSecond, timing));
    wake();
  }

  @Override
  public void setWaitStrategy(String strategyName) {
    parts.waiter.offer(Catalog.open(strategyName, pluginDirectory));
    wake();
  }

  @Override
  public String waitStrategy() {
    return parts.waiter.strategyName();
  }

  @Override
  public void execute(Runnable task) {
    parts.tasks.add(Checks.notNull("task", task));
  }

  @Override
  public long send(Object input) {
    return sendAt(0, input);
  }

  @Override
  public long sendAt(long tick, Object input) {
    if (!parts.hooks.takes(Checks.notNull("input", input)) && !parts.inputs.isClosed()) {
      throw new IllegalArgumentException(
          "No @OnInput method of "
              + lifecycle.name()
              + " takes a "
              + input.getClass().getName()
              + ". Add one, or send another type");
    }
    boolean fromTick = isInTick();
    return fromTick || parts.journal.isLive()
        ? parts.inputs.add(tick, input, fromTick)
        : Inputs.NO_TICK;
  }

  private boolean isInTick() {
    return isLoopThread() && parts.stepper.isStepping();
  }

  @Override
  public long seed() {
    return parts.seed;
  }

  @Override
  public LoopTime time() {
    return parts.time;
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
    return parts.recorder.snapshot();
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
