package dev.loopsmith.runtime.driver;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopState;
import dev.loopsmith.runtime.metrics.Frame;
import dev.loopsmith.runtime.plugins.Catalog;
import dev.loopsmith.runtime.time.Timeline;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** Routes each call of {@link Loop} to a driver, the controls or the life cycle. */
public final class Engine implements Loop {
  private static final long CLOSE_RECHECK_MILLIS = 2;

  private final String name;
  private final @Nullable Path pluginDirectory;
  private final FrameRunner runner;
  private final Lifecycle lifecycle;
  private final Controls controls;

  // Read without the lock: a thread that sees no driver here goes on to take it.
  private @Nullable HostDriver poller;
  private @Nullable HostDriver advancer;

  public Engine(Settings settings, Collaborators collaborators, Hooks hooks) {
    name = settings.name;
    pluginDirectory = collaborators.pluginDirectory();
    runner = new FrameRunner(settings, collaborators, hooks);
    lifecycle = runner.lifecycle;
    controls = runner.controls;
  }

  public Timeline timeline() {
    return runner.timeline;
  }

  public Stepper stepper() {
    return runner.stepper;
  }

  public Gate gate() {
    return runner.gate;
  }

  public Frame frame() {
    return runner.recorder.frame();
  }

  /** Applies the error policy to something that a hook threw. */
  public void hookFailed(Throwable thrown) {
    runner.failures.handle(thrown);
  }

  @Override
  public void run() {
    ThreadDriver driver = new ThreadDriver(runner, "run()");
    if (lifecycle.claim(driver)) {
      driver.run();
    }
  }

  @Override
  public void start() {
    start(
        task -> {
          Thread thread = new Thread(task, "loopsmith-" + name);
          thread.setDaemon(false);
          return thread;
        });
  }

  @Override
  public void start(ThreadFactory threads) {
    ThreadDriver driver = new ThreadDriver(runner, "start()");
    Thread thread =
        Checks.notNull(
            "The thread from the factory", Checks.notNull("threads", threads).newThread(driver));
    if (lifecycle.claim(driver)) {
      try {
        thread.start();
      } catch (RuntimeException | Error failure) {
        runner.abandon(failure);
        throw failure;
      }
    }
  }

  @Override
  public void start(ScheduledExecutorService pool) {
    if (Checks.notNull("pool", pool).isShutdown()) {
      throw new RejectedExecutionException(
          "The pool is shut down. Start " + name + " on one that is running");
    }
    PoolDriver driver = new PoolDriver(runner, pool);
    if (lifecycle.claim(driver)) {
      driver.start();
    }
  }

  @Override
  public long poll() {
    HostDriver driver = hostDriver(true);
    return driver == null ? 0 : driver.poll();
  }

  @Override
  public void advance(long elapsedNanos) {
    Checks.atLeast("elapsedNanos", elapsedNanos, 0);
    HostDriver driver = hostDriver(false);
    if (driver != null) {
      driver.advance(elapsedNanos);
    }
  }

  @Override
  public void advanceTo(long timestampNanos) {
    HostDriver driver = hostDriver(false);
    if (driver != null) {
      driver.advanceTo(timestampNanos);
    }
  }

  /** Returns null if the loop is over, or was stopped before it began. */
  private @Nullable HostDriver hostDriver(boolean polled) {
    HostDriver known = polled ? poller : advancer;
    return known == null ? claimHostDriver(polled) : known;
  }

  private @Nullable HostDriver claimHostDriver(boolean polled) {
    synchronized (lifecycle) {
      if (lifecycle.driver() instanceof HostDriver driver && driver.polled == polled) {
        return driver;
      }
      if (lifecycle.hasEnded() || (lifecycle.driver() == null && lifecycle.isStopAsked())) {
        return null;
      }
      HostDriver driver = new HostDriver(runner, polled);
      lifecycle.claim(driver);
      if (polled) {
        poller = driver;
      } else {
        advancer = driver;
      }
      return driver;
    }
  }

  @Override
  public void stop() {
    if (lifecycle.askStop() && lifecycle.tryOwn()) {
      runner.finish();
      runner.failures.reportAsUncaught();
    } else {
      wake();
    }
  }

  @Override
  public void close() {
    stop();
    boolean interrupted = false;
    long startNanos = System.nanoTime();
    try {
      while (true) {
        Driver driver = lifecycle.driver();
        if (driver != null
            && driver.mayBeTakenOver(System.nanoTime() - startNanos)
            && lifecycle.tryOwn()) {
          runner.finish();
          runner.failures.rethrow();
        }
        try {
          if (lifecycle.awaitEnd(CLOSE_RECHECK_MILLIS)) {
            return;
          }
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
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
    controls.askSteps(updates);
  }

  @Override
  public void setSpeed(double speed) {
    controls.setSpeed(speed);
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
    controls.setUpdatesPerSecond(updatesPerSecond);
    wake();
  }

  @Override
  public void setFramesPerSecond(double framesPerSecond) {
    controls.setFramesPerSecond(framesPerSecond);
    wake();
  }

  @Override
  public void setWaitStrategy(String strategyName) {
    runner.waiter.offer(Catalog.open(strategyName, pluginDirectory));
    wake();
  }

  @Override
  public String waitStrategy() {
    return runner.waiter.strategyName();
  }

  @Override
  public void execute(Runnable task) {
    runner.tasks.add(Checks.notNull("task", task));
  }

  @Override
  public boolean isLoopThread() {
    return lifecycle.isOwner();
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
    return runner.recorder.snapshot();
  }

  @Override
  public String toString() {
    return name + "[" + state() + "]";
  }

  private void wake() {
    Driver driver = lifecycle.driver();
    if (driver != null) {
      driver.wake();
    }
  }
}
