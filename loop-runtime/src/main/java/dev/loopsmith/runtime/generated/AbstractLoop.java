package dev.loopsmith.runtime.generated;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopClock;
import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopRandom;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopState;
import dev.loopsmith.LoopTime;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.driver.Engine;
import dev.loopsmith.runtime.core.frame.Hooks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.rewind.format.GameTypes;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/** The base of generated loops, which fill in the calls of the game's hooks. */
public abstract class AbstractLoop implements Loop {
  // No member types and no inherited fields here: they would shadow names in generated code.
  private final Engine engine;

  /** Makes a loop from what the builder resolved. */
  protected AbstractLoop(LoopParts parts) {
    engine =
        new Engine(
            parts.settings,
            parts.waiter,
            new Hooks() {
              @Override
              public void start() throws Throwable {
                runStart();
              }

              @Override
              public void frame() throws Throwable {
                runFrame();
              }

              @Override
              public void step() throws Throwable {
                runStep();
              }

              @Override
              public boolean takes(Object input) {
                return takesInput(input);
              }

              @Override
              public void input(Object input) throws Throwable {
                runInput(input);
              }

              @Override
              public boolean partsChanged() {
                return hasPartChanged();
              }

              @Override
              public void changeParts() {
                runPartChanges();
              }

              @Override
              public void describe(GameTypes types) {
                describeTo(new Schema(types));
              }

              @Override
              public void report() throws Throwable {
                runReport();
              }

              @Override
              public void stop() throws Throwable {
                runStop();
              }
            });
  }

  final Play play() {
    return engine.play();
  }

  /** Calls the {@code @OnStart} hooks. */
  protected void runStart() throws Throwable {}

  /** Calls the {@code @BeforeFrame}, {@code @Update} and {@code @Render} hooks. */
  protected abstract void runFrame() throws Throwable;

  /** Calls the {@code @Update} hooks of one step. Some loops from before version 0.3 lack it. */
  protected void runStep() throws Throwable {}

  /** Runs the steps beyond its one that a {@code VARIABLE} frame has been asked for. */
  protected final void runAskedSteps() {
    try {
      while (engine.play().stepper().nextStep()) {
        runStep();
      }
    } catch (Throwable thrown) {
      hookFailed(thrown);
      throw Failures.handled();
    }
  }

  /** Returns whether any {@code @OnInput} hook takes this. It is called on the sender's thread. */
  protected boolean takesInput(Object input) {
    return false;
  }

  /** Calls the {@code @OnInput} hooks that take this. */
  protected void runInput(Object input) throws Throwable {}

  /** Returns whether a {@code @LoopPart} field has been assigned since its part was started. */
  protected boolean hasPartChanged() {
    return false;
  }

  /** Changes the parts of a loop that version 0.2 generated. Later ones use {@link #newOwner}. */
  protected void runPartChanges() {}

  /** Compares a running part with what its field holds, by identity. */
  protected static boolean isReplaced(@Nullable Object running, @Nullable Object assigned) {
    return running != assigned;
  }

  /** Returns whether a failure is stopping the loop. */
  protected final boolean hasFailed() {
    return engine.failures().isEnding();
  }

  /**
   * Describes the inputs and the checksums. It is called only to record or replay, and before the
   * subclass's constructor has run.
   */
  protected void describeTo(Schema schema) {}

  /** Calls the {@code @OnMetrics} hooks. */
  protected void runReport() throws Throwable {}

  /** Calls the {@code @OnStop} hooks. */
  protected void runStop() throws Throwable {}

  /**
   * Has the runtime call the start and stop hooks of this game and its parts, in place of {@link
   * #runStart} and {@link #runStop}. The constructor describes them to the result.
   */
  protected final <T> LoopOwner<T> newOwner(T game) {
    return new LoopOwner<>(engine.play().played().parts().addGame(game));
  }

  /** Returns a view of this loop's steps, for the constructor to keep. */
  protected final Timestep newTimestep() {
    return new Timestep(engine.play().stepper(), engine.play().played().parts().clocks());
  }

  /** Returns a view of this loop's stopwatch, for the constructor to keep. */
  protected final Meter newMeter() {
    return new Meter(engine.frame());
  }

  /** Applies the error policy to what one hook threw, so that the next can still be called. */
  protected final void hookFailed(Throwable thrown) {
    engine.failures().handle(thrown);
  }

  /** Like {@link #hookFailed}, but leaves the calling method if the failure stops the loop. */
  protected final void recoverFrom(Throwable thrown) {
    hookFailed(thrown);
    if (hasFailed()) {
      throw Failures.handled();
    }
  }

  @Override
  public final void run() {
    engine.run();
  }

  @Override
  public final void start() {
    engine.start();
  }

  @Override
  public final void start(ThreadFactory threads) {
    engine.start(threads);
  }

  @Override
  public final void start(ScheduledExecutorService pool) {
    engine.start(pool);
  }

  @Override
  public final long poll() {
    return engine.poll();
  }

  @Override
  public final void advance(long elapsedNanos) {
    engine.advance(elapsedNanos);
  }

  @Override
  public final void advanceTo(long timestampNanos) {
    engine.advanceTo(timestampNanos);
  }

  @Override
  public final void stop() {
    engine.stop();
  }

  @Override
  public final void close() {
    engine.close();
  }

  @Override
  public final boolean close(Duration timeout) {
    return engine.close(timeout);
  }

  @Override
  public final CompletableFuture<Void> completion() {
    return engine.completion();
  }

  @Override
  public final void pause() {
    engine.pause();
  }

  @Override
  public final void resume() {
    engine.resume();
  }

  @Override
  public final void step(int updates) {
    engine.step(updates);
  }

  @Override
  public final void setSpeed(double speed) {
    engine.setSpeed(speed);
  }

  @Override
  public final double speed() {
    return engine.speed();
  }

  @Override
  public final void setReference(@Nullable LoopClock reference) {
    engine.setReference(reference);
  }

  @Override
  public final void setActive(boolean active) {
    engine.setActive(active);
  }

  @Override
  public final boolean isActive() {
    return engine.isActive();
  }

  @Override
  public final void setUpdatesPerSecond(double updatesPerSecond) {
    engine.setUpdatesPerSecond(updatesPerSecond);
  }

  @Override
  public final void setFramesPerSecond(double framesPerSecond) {
    engine.setFramesPerSecond(framesPerSecond);
  }

  @Override
  public final void setWaitStrategy(String name) {
    engine.setWaitStrategy(name);
  }

  @Override
  public final String waitStrategy() {
    return engine.waitStrategy();
  }

  @Override
  public final void execute(Runnable task) {
    engine.execute(task);
  }

  @Override
  public final long send(Object input) {
    return engine.send(input);
  }

  @Override
  public final long sendAt(long tick, Object input) {
    return engine.sendAt(tick, input);
  }

  @Override
  public final long seed() {
    return engine.seed();
  }

  @Override
  public final LoopRandom random() {
    return engine.random();
  }

  @Override
  public final boolean isReplaying() {
    return engine.isReplaying();
  }

  @Override
  public final LoopHistory history() {
    return engine.history();
  }

  @Override
  public final LoopRollback rollback() {
    return engine.rollback();
  }

  @Override
  public final LoopTime time() {
    return engine.time();
  }

  @Override
  public final boolean isLoopThread() {
    return engine.isLoopThread();
  }

  @Override
  public final LoopState state() {
    return engine.state();
  }

  @Override
  public final LoopMetrics metrics() {
    return engine.metrics();
  }

  @Override
  public String toString() {
    return engine.toString();
  }
}
