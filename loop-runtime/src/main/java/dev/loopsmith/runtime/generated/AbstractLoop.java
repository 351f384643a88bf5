package dev.loopsmith.runtime.generated;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopProbe;
import dev.loopsmith.LoopRandom;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Timing;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.driver.Drivers;
import dev.loopsmith.runtime.core.frame.FrameRunner;
import dev.loopsmith.runtime.core.frame.Hooks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.frame.Settings;
import dev.loopsmith.runtime.core.pacing.Waiter;
import dev.loopsmith.runtime.core.plugins.Catalog;
import dev.loopsmith.runtime.rewind.Rewind;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** The base of generated loops, which fill in the calls of the game's hooks. */
@SuppressWarnings("exports") // Generated code only overrides the methods of Hooks.
public abstract class AbstractLoop extends Hooks implements Loop {
  // No member types and no inherited fields here: they would shadow names in generated code.
  private final Object game;
  private final Timing timing;
  private final @Nullable Path pluginDirectory;
  private final Waiter waiter;
  private final Play play;
  private final FrameRunner runner;
  private final Drivers drivers;

  /** Makes a loop from what the builder resolved. */
  @SuppressWarnings("this-escape") // No hook is called before the loop starts.
  protected AbstractLoop(LoopSetup setup) {
    Settings settings = setup.settings;
    game = setup.game;
    timing = settings.timing;
    pluginDirectory = settings.pluginDirectory;
    waiter = setup.waiter;
    play =
        setup.rewind == null
            ? new Play(settings, this)
            : setup.rewind.newPlay(settings, this, game, types -> describeTo(new Schema(types)));
    runner = new FrameRunner(settings, this, play);
    drivers = new Drivers(settings, play, runner, waiter);
  }

  /**
   * Describes the inputs and the checksums. It is called only for a file or a codec, and perhaps
   * before the subclass's constructor has run.
   */
  protected void describeTo(Schema schema) {}

  /** Returns a view of this loop's steps, for the constructor to keep. */
  protected final Timestep newTimestep() {
    return new Timestep(play.stepper);
  }

  /**
   * Returns a view of this loop's stopwatch, for the constructor to keep, given the hooks' keys.
   */
  protected final Meter newMeter(String... hooks) {
    return new Meter(play.ledger, hooks);
  }

  /** Returns the slot of a game that has parts, for the constructor to declare them in. */
  protected final <T> PartSlot<T> newRoot(T owner) {
    return new PartSlot<>(play.played.parts().addGame(owner), play);
  }

  /**
   * Returns whether the stop hook of this number, from 1, has yet to run. If one throws or calls
   * {@code System.exit}, {@code runStop} is called again for the rest.
   */
  protected final boolean isStopHookDue(int number) {
    return play.scenes.beginStopHook(number);
  }

  /**
   * Applies the error policy to what one hook threw, so that the next can still be called. It
   * leaves the calling method if the failure stops the loop.
   */
  protected final void recoverFrom(Throwable thrown) {
    play.failures.handle(thrown);
    play.failures.leaveIfEnding();
  }

  @Override
  public final void run() {
    drivers.run();
  }

  @Override
  public final void start() {
    drivers.start();
  }

  @Override
  public final void start(ThreadFactory threads) {
    drivers.start(threads);
  }

  @Override
  public final void start(ScheduledExecutorService pool) {
    drivers.start(pool);
  }

  @Override
  public final long poll() {
    return drivers.poll();
  }

  @Override
  public final void advance(long elapsedNanos) {
    drivers.advance(Checks.atLeast("elapsedNanos", elapsedNanos, 0));
  }

  @Override
  public final void advanceTo(long timestampNanos) {
    drivers.advanceTo(timestampNanos);
  }

  @Override
  public final void stop() {
    if (mayControl()) {
      drivers.stop();
    }
  }

  @Override
  public final void close() {
    stop();
    drivers.awaitEnd(Long.MAX_VALUE);
  }

  @Override
  public final boolean close(Duration timeout) {
    long patienceNanos = Checks.nanos("timeout", timeout);
    stop();
    return drivers.awaitEnd(patienceNanos);
  }

  @Override
  public final CompletableFuture<Void> completion() {
    return play.lifecycle.completion();
  }

  @Override
  public final void pause() {
    if (mayControl()) {
      play.controls.setPaused(true);
      announceControl();
    }
  }

  @Override
  public final void resume() {
    if (mayControl()) {
      play.controls.setPaused(false);
      announceControl();
    }
  }

  @Override
  public final void setSpeed(double speed) {
    if (mayControl()) {
      play.controls.setSpeed(Checks.speed(speed));
      announceControl();
    }
  }

  @Override
  public final void setActive(boolean active) {
    if (mayControl()) {
      play.controls.setActive(active);
      announceControl();
    }
  }

  @Override
  public final void step(int updates) {
    if (mayControl()) {
      Checks.atLeast("updates", updates, 0);
      play.controls.askSteps(updates);
    }
  }

  @Override
  public final void setReference(@Nullable LoopClock reference) {
    if (mayControl()) {
      runner.setReference(reference);
    }
  }

  @Override
  public final void setFramesPerSecond(double framesPerSecond) {
    if (mayControl()) {
      play.controls.setFramesPerSecond(Checks.frameRate(framesPerSecond, timing));
      drivers.wake();
    }
  }

  @Override
  public final void setWaitStrategy(String name) {
    if (mayControl()) {
      waiter.offer(Catalog.open(name, pluginDirectory));
      drivers.wake();
    }
  }

  @Override
  public final void execute(Runnable task) {
    if (mayControl()) {
      play.tasks.add(Checks.notNull("task", task));
    }
  }

  private boolean mayControl() {
    return play.supervisor().allowsControl();
  }

  private void announceControl() {
    play.supervisor().controlChanged();
    drivers.wake();
  }

  @Override
  public final void setUpdatesPerSecond(double updatesPerSecond) {
    play.askRate(Checks.rate("updatesPerSecond", updatesPerSecond));
    drivers.wake();
  }

  @Override
  public final long send(Object input) {
    return play.send(0, input);
  }

  @Override
  public final long sendAt(long tick, Object input) {
    return play.send(tick, input);
  }

  @Override
  public final double speed() {
    return play.controls.speed();
  }

  @Override
  public final boolean isActive() {
    return play.controls.isActive();
  }

  @Override
  public final String waitStrategy() {
    return waiter.strategyName();
  }

  @Override
  public final long seed() {
    return play.played.seed();
  }

  @Override
  public final LoopRandom random() {
    return play.played.random();
  }

  @Override
  public final boolean isReplaying() {
    return play.supervisor().isReplaying();
  }

  @Override
  public final LoopHistory history() {
    return Rewind.historyOf(play, getClass(), game);
  }

  @Override
  public final LoopRollback rollback() {
    return Rewind.rollbackOf(play);
  }

  @Override
  public final LoopTime time() {
    return play.time;
  }

  @Override
  public final boolean isLoopThread() {
    return play.lifecycle.isOwnedHere();
  }

  @Override
  public final LoopState state() {
    if (play.lifecycle.hasEnded()) {
      return LoopState.STOPPED;
    } else if (play.lifecycle.driver() == null) {
      return LoopState.NEW;
    }
    return play.controls.isPaused() ? LoopState.PAUSED : LoopState.RUNNING;
  }

  @Override
  public final LoopMetrics metrics() {
    return play.ledger.read();
  }

  @Override
  public final LoopProbe probe() {
    return Probe.of(play, getClass(), game, pluginDirectory);
  }

  @Override
  public String toString() {
    return play.name() + "[" + state() + "]";
  }
}
