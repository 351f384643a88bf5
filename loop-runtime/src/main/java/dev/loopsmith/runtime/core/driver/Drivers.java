package dev.loopsmith.runtime.core.driver;

import dev.loopsmith.LoopClock;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.frame.FrameRunner;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.life.Driver;
import dev.loopsmith.runtime.core.life.Lifecycle;
import dev.loopsmith.runtime.core.pacing.FineTimer;
import dev.loopsmith.runtime.core.pacing.Waiter;
import dev.loopsmith.runtime.core.platform.Browser;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** Gives a loop the driver that a call asks for, wakes it and stops it. Any thread may call it. */
public final class Drivers {
  private static final String POLL = "poll()";
  private static final String ADVANCE = "advance()";

  private final LoopClock clock;
  private final boolean stopOnExit;
  private final Play play;
  private final Lifecycle lifecycle;
  private final FrameRunner runner;
  private final Waiter waiter;
  private final Schedule schedule;
  private final Ending ending;
  private final @Nullable StallWatch stallWatch;
  private @Nullable HostSchedule hostSchedule;

  public Drivers(Settings settings, Play play, FrameRunner runner, Waiter waiter) {
    this.play = play;
    this.runner = runner;
    this.waiter = waiter;
    clock = settings.clock;
    stopOnExit = settings.stopOnExit;
    lifecycle = play.lifecycle;
    schedule = new Schedule(clock, play.controls, runner, play.ledger);
    ending = new Ending(lifecycle, runner, waiter, play.failures);
    stallWatch =
        settings.onStall == null
            ? null
            : new StallWatch(
                settings.stallNanos,
                settings.onStall,
                lifecycle,
                play.ledger.heartbeat(),
                play.position);
  }

  /** Returns false if the loop was stopped before this driver came. */
  private boolean claim(Driver driver) {
    boolean isClaimed = lifecycle.claim(driver);
    if (!Browser.isTarget() && isClaimed) {
      startWatchers();
    }
    return isClaimed;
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
      ExitHook.watch(this::stop, ending);
    }
  }

  public void run() {
    if (Browser.isTarget()) {
      throw Browser.lacking("thread to block");
    }
    ThreadDriver driver = new ThreadDriver("run()", schedule, play.controls, waiter, ending);
    if (claim(driver)) {
      driver.run();
    }
  }

  public void start() {
    if (Browser.isTarget()) {
      throw Browser.lacking("threads");
    }
    start(this::newThread);
  }

  private Thread newThread(Runnable task) {
    Thread thread = new Thread(task, "loopsmith-" + lifecycle.name());
    thread.setDaemon(false);
    return thread;
  }

  public void start(ThreadFactory threads) {
    ThreadDriver driver = new ThreadDriver("start()", schedule, play.controls, waiter, ending);
    Thread thread =
        Checks.notNull(
            "The thread from the factory", Checks.notNull("threads", threads).newThread(driver));
    if (claim(driver)) {
      launch(thread::start);
    }
  }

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

  public long poll() {
    HostDriver driver = hostDriver(POLL);
    return driver == null ? 0 : driver.poll(schedule);
  }

  public void advance(long elapsedNanos) {
    HostDriver driver = hostDriver(ADVANCE);
    if (driver != null) {
      driver.advance(hostSchedule(), elapsedNanos);
    }
  }

  public void advanceTo(long timestampNanos) {
    HostDriver driver = hostDriver(ADVANCE);
    if (driver != null) {
      driver.advanceTo(hostSchedule(), timestampNanos);
    }
  }

  /** Made when it is first needed, since a server's thousands of loops never need it. */
  private HostSchedule hostSchedule() {
    if (hostSchedule == null) {
      hostSchedule = new HostSchedule(clock, play.controls, runner, play.timeline);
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

  /** Makes the driver look at the controls again, if there is one and it is waiting. */
  public void wake() {
    Driver driver = lifecycle.driver();
    if (driver != null) {
      driver.wake();
    }
  }

  public void stop() {
    if (!play.stepper.stopAsked()) {
      return;
    } else if (lifecycle.askStop()) {
      ending.finishAndReport();
    } else {
      wake();
    }
  }

  /** Waits for a loop that has been stopped, and returns whether it has ended. */
  public boolean awaitEnd(long patienceNanos) {
    return Closer.awaitEnd(ending, patienceNanos);
  }
}
