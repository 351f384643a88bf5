package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopRandom;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.control.Controls;
import dev.loopsmith.runtime.core.control.Driver;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.control.Lifecycle;
import dev.loopsmith.runtime.core.control.TaskQueue;
import dev.loopsmith.runtime.core.frame.Accounts;
import dev.loopsmith.runtime.core.frame.FrameRunner;
import dev.loopsmith.runtime.core.frame.HistorySettings;
import dev.loopsmith.runtime.core.frame.Hooks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.metrics.Frame;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.observers.Listeners;
import dev.loopsmith.runtime.core.pacing.FineTimer;
import dev.loopsmith.runtime.core.pacing.Waiter;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Numbers;
import dev.loopsmith.runtime.core.plugins.Catalog;
import dev.loopsmith.runtime.rewind.history.History;
import dev.loopsmith.runtime.rewind.rollback.Rollback;
import dev.loopsmith.runtime.rewind.state.Roots;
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
  private final LoopClock clock;
  private final boolean stopOnExit;
  private final @Nullable Path pluginDirectory;
  private final Waiter waiter;
  private final Lifecycle lifecycle;
  private final Controls controls;
  private final Ledger ledger;
  private final Failures failures;
  private final TaskQueue tasks;
  private final Play play;
  private final FrameRunner runner;
  private final Schedule schedule;
  private final Ending ending;
  private final @Nullable StallWatch stallWatch;
  private final @Nullable HistorySettings historySettings;
  private @Nullable HostSchedule hostSchedule;
  private volatile @Nullable History history;
  private volatile @Nullable Rollback rollback;

  public Engine(Settings settings, Waiter waiter, Hooks hooks) {
    this.waiter = waiter;
    timing = settings.timing;
    clock = settings.clock;
    stopOnExit = settings.stopOnExit;
    pluginDirectory = settings.pluginDirectory;
    historySettings = settings.history;
    lifecycle = new Lifecycle(settings.name);
    controls = new Controls(clock, settings.inactiveFramesPerSecond, settings.pauseWhenInactive);
    long intervalNanos = Numbers.millisToNanos(settings.metricsIntervalMillis);
    ledger = new Ledger(clock, intervalNanos, settings.metrics);
    failures = new Failures(lifecycle, ledger, settings.onError);
    tasks = new TaskQueue(clock, failures);
    play = new Play(settings, hooks, lifecycle, controls, failures);
    controls.setFramesPerSecond(settings.framesPerSecond);
    Listeners listeners = new Listeners(settings.name, ledger, settings.listeners);
    Accounts accounts = new Accounts(play.timeline(), controls, ledger, listeners);
    runner = new FrameRunner(settings, hooks, play, controls, tasks, failures, accounts);
    schedule = new Schedule(clock, controls, runner, ledger);
    ending = new Ending(lifecycle, runner, failures);
    ending.atEnd(waiter::close);
    ending.atEnd(play.journal()::close);
    stallWatch =
        settings.onStall == null
            ? null
            : new StallWatch(
                settings.stallNanos,
                settings.onStall,
                lifecycle,
                ledger.heartbeat(),
                play.position());
    if (play.journal().needsHistory()) {
      Facilities.ifPresent(this::history);
    }
  }

  public Play play() {
    return play;
  }

  public Frame frame() {
    return ledger.frame();
  }

  public Failures failures() {
    return failures;
  }

  /** Returns false if the loop was stopped before this driver came. */
  private boolean claim(Driver driver) {
    if (!lifecycle.claim(driver)) {
      return false;
    }
    Facilities.ifPresent(this::startWatchers);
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
    Facilities.use("thread to block", this::runOnThisThread);
  }

  private void runOnThisThread() {
    ThreadDriver driver = new ThreadDriver("run()", timing, schedule, controls, waiter, ending);
    if (claim(driver)) {
      driver.run();
    }
  }

  @Override
  public void start() {
    Facilities.use("threads", () -> start(this::newThread));
  }

  private Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "loopsmith-" + lifecycle.name());
    thread.setDaemon(false);
    return thread;
  }

  @Override
  public void start(ThreadFactory threads) {
    ThreadDriver driver = new ThreadDriver("start()", timing, schedule, controls, waiter, ending);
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
      driver.advance(hostSchedule(), elapsedNanos);
    }
  }

  @Override
  public void advanceTo(long timestampNanos) {
    HostDriver driver = hostDriver(ADVANCE);
    if (driver != null) {
      driver.advanceTo(hostSchedule(), timestampNanos);
    }
  }

  /** Made when it is first needed, since a server's thousands of loops never need it. */
  private HostSchedule hostSchedule() {
    if (hostSchedule == null) {
      hostSchedule = new HostSchedule(clock, controls, runner, play.timeline());
    }
    return hostSchedule;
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
    if (play.ignoresControl()) {
      return;
    }
    play.stopAsked();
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
    if (play.ignoresControl()) {
      return;
    }
    controls.setPaused(true);
    play.controlChanged();
    wake();
  }

  @Override
  public void resume() {
    if (play.ignoresControl()) {
      return;
    }
    controls.setPaused(false);
    play.controlChanged();
    wake();
  }

  @Override
  public void step(int updates) {
    if (play.ignoresControl()) {
      return;
    }
    Checks.atLeast("updates", updates, 0);
    controls.askSteps(updates);
  }

  @Override
  public void setSpeed(double speed) {
    if (play.ignoresControl()) {
      return;
    }
    controls.setSpeed(Checks.speed(speed));
    play.controlChanged();
    wake();
  }

  @Override
  public double speed() {
    return controls.speed();
  }

  @Override
  public void setReference(@Nullable LoopClock reference) {
    if (play.ignoresControl()) {
      return;
    }
    runner.setReference(reference);
  }

  @Override
  public void setActive(boolean active) {
    if (play.ignoresControl()) {
      return;
    }
    controls.setActive(active);
    play.controlChanged();
    wake();
  }

  @Override
  public boolean isActive() {
    return controls.isActive();
  }

  @Override
  public void setUpdatesPerSecond(double updatesPerSecond) {
    play.setUpdatesPerSecond(Checks.rate("updatesPerSecond", updatesPerSecond));
    wake();
  }

  @Override
  public void setFramesPerSecond(double framesPerSecond) {
    if (play.ignoresControl()) {
      return;
    }
    controls.setFramesPerSecond(Checks.frameRate(framesPerSecond, timing));
    wake();
  }

  @Override
  public void setWaitStrategy(String strategyName) {
    if (play.ignoresControl()) {
      return;
    }
    waiter.offer(Catalog.open(strategyName, pluginDirectory));
    wake();
  }

  @Override
  public String waitStrategy() {
    return waiter.strategyName();
  }

  @Override
  public void execute(Runnable task) {
    if (play.ignoresControl()) {
      return;
    }
    tasks.add(Checks.notNull("task", task));
  }

  @Override
  public long send(Object input) {
    return sendAt(0, input);
  }

  @Override
  public long sendAt(long tick, Object input) {
    return play.sendAt(tick, Checks.notNull("input", input));
  }

  @Override
  public long seed() {
    return play.played().seed();
  }

  @Override
  public LoopRandom random() {
    return play.played().random();
  }

  @Override
  public boolean isReplaying() {
    return play.journal().isReplaying();
  }

  @Override
  public LoopHistory history() {
    History known = history;
    return known == null ? openHistory() : known;
  }

  private synchronized History openHistory() {
    History known = history;
    if (historySettings == null) {
      throw new IllegalStateException(Checks.tooOld("Going back", lifecycle.name()));
    } else if (known == null) {
      known =
          new History(
              play, historySettings, historySettings.rootsOf(play.played(), OwnTypes.all()));
      play.stepper().setPast(known);
      history = known;
    }
    return known;
  }

  @Override
  public LoopRollback rollback() {
    Rollback known = rollback;
    if (known != null) {
      return known;
    } else if (historySettings == null || historySettings.window == null) {
      throw new IllegalStateException(
          lifecycle.name() + " has no rollback. Give its builder rollback(ticks)");
    }
    // The builder makes this call, before any other thread has the loop.
    Roots roots = historySettings.rootsOf(play.played(), OwnTypes.all());
    known = new Rollback(play, historySettings.window, roots, ledger);
    rollback = known;
    return known;
  }

  @Override
  public LoopTime time() {
    return play.time();
  }

  @Override
  public boolean isLoopThread() {
    return lifecycle.isOwnedHere();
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
    return ledger.read();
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
