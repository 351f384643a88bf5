package dev.loopsmith;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import org.jspecify.annotations.Nullable;

/**
 * A game loop, generated from a {@link LoopConfig} class. Only generated classes implement it.
 *
 * <p>A loop runs once, under one driver: {@link #run}, one of the {@link #start} methods, {@link
 * #poll} or {@link #advance}. A second driver gets an {@link IllegalStateException}. Every other
 * method is safe from any thread and from hooks. A bad argument is refused at the call and changes
 * nothing.
 *
 * <p>When a hook or a task throws, the loop stops, runs {@link OnStop} and throws from the driving
 * call, with a checked exception inside a {@link LoopException}. If the builder was given an {@code
 * onError} handler, an exception goes there instead and ends only that frame. An {@link Error}
 * stops the loop even so. What a tick throws that {@link LoopRollback} has only predicted counts if
 * its final run throws too.
 */
public interface Loop extends Runnable, Executor, AutoCloseable {
  /**
   * Drives the loop on this thread until it stops. An interrupt stops it and leaves the thread's
   * interrupt flag set.
   */
  @Override
  void run();

  /**
   * Drives the loop on a new, named, non-daemon thread. A failure goes to that thread's uncaught
   * exception handler and to {@link #completion()}.
   */
  void start();

  /** Like {@link #start()}, on a thread from this factory. */
  void start(ThreadFactory threads);

  /**
   * Drives the loop on a pool that other loops may share: one frame a task, never two at once. The
   * pool does the waiting, so the wait strategy is unused. The loop ends when the pool refuses or
   * cancels its next frame.
   *
   * @throws RejectedExecutionException if the pool refuses the first frame
   */
  void start(ScheduledExecutorService pool);

  /**
   * Runs a frame if one is due, and never waits. The first call runs {@link OnStart}; the call that
   * sees a stop runs {@link OnStop}.
   *
   * @return the nanoseconds until the next frame; 0 if it is due, or if the loop has stopped
   */
  long poll();

  /**
   * Runs one frame now, for a host that has its own clock. The first call runs {@link OnStart}; the
   * call that sees a stop runs {@link OnStop}, and later calls do nothing.
   *
   * @param elapsedNanos the time since the previous frame, 0 or more
   */
  void advance(long elapsedNanos);

  /**
   * Calls {@link #advance} with the time since the previous call's timestamp, for a host that gives
   * timestamps, as JavaFX does. The first call, and one whose timestamp is not later, brings no
   * time.
   */
  void advanceTo(long timestampNanos);

  /**
   * Asks the loop to stop, and returns. A frame under way still renders; if its updates have begun,
   * it takes no further step. A loop that is stopped before it is driven runs no hooks.
   */
  void stop();

  /**
   * Stops the loop and waits until {@link OnStop} has run. Between calls of {@link #poll} or {@link
   * #advance}, it runs {@code OnStop} on this thread. It only stops where waiting could never end:
   * in one of the loop's own hooks, and where the loop's thread is itself closing the caller's
   * loop. After 5 seconds it logs what both threads are doing.
   */
  @Override
  void close();

  /**
   * Like {@link #close()}, but gives up waiting after this long. The loop still stops when it can.
   * An {@link OnStop} that runs on this thread is not cut short.
   *
   * @return whether the loop has ended
   */
  boolean close(Duration timeout);

  /**
   * Returns a new future that is done after {@link OnStop}, with the failure if there was one. The
   * loop holds each until it ends, so to ask again and again use {@link #state()}.
   */
  CompletableFuture<Void> completion();

  /** Holds game time. Tasks, {@link BeforeFrame} and {@link Render} go on. */
  void pause();

  /** Lets game time run again, and forgets steps that {@link #step} has not yet run. */
  void resume();

  /**
   * Runs this many steps at the main rate, beginning with the next chance to update.
   *
   * @throws IllegalStateException if the loop is not paused
   */
  void step(int updates);

  /**
   * Scales game time. A fixed step keeps its length, so a replay stays the same at any speed.
   *
   * @param speed 0 to 1,000,000, or {@code Double.POSITIVE_INFINITY} for as fast as possible
   */
  void setSpeed(double speed);

  /** Returns the speed that was last set; 1 at first. */
  double speed();

  /**
   * Follows this clock from the next frame on, in place of any other. Its reading at that frame
   * stands for the game time at that frame, so after a song has restarted, set the same clock
   * again. That one reading is taken even while paused or at another speed than 1, when following
   * is otherwise suspended. A replay ignores this call.
   *
   * @param reference a clock that may be coarse or noisy, and may stop; null to follow none
   */
  void setReference(@Nullable LoopClock reference);

  /**
   * Tells the loop that its window gained or lost focus. While inactive it parks between frames,
   * which come at {@link LoopConfig#inactiveFramesPerSecond()}.
   */
  void setActive(boolean active);

  /** Returns what {@link #setActive} last set; true at first. */
  boolean isActive();

  /**
   * Changes the main update rate from the next step on, with no jump in game time.
   *
   * @throws IllegalStateException under {@link #rollback()}, outside a tick, once it has started
   */
  void setUpdatesPerSecond(double updatesPerSecond);

  /** Changes the frame cap to any value that {@link LoopConfig#framesPerSecond()} takes. */
  void setFramesPerSecond(double framesPerSecond);

  /**
   * Changes the wait strategy to a built-in or a plugin.
   *
   * @throws IllegalArgumentException if none of that name works; the message lists the names
   */
  void setWaitStrategy(String name);

  /**
   * Returns the name of the wait strategy in use; {@code custom} for an instance given to the
   * builder.
   */
  String waitStrategy();

  /**
   * Runs a task on the loop's thread before the next frame, also while paused. An accepted task
   * runs exactly once, before {@link OnStop} at the latest. Once a frame has spent 50 ms on tasks,
   * the rest wait for the next one.
   *
   * @throws RejectedExecutionException if 10,000 tasks are waiting, or the loop has ended
   */
  @Override
  void execute(Runnable task);

  /**
   * Queues an input for the {@link OnInput} hooks of the next tick that has not begun. Inputs of
   * one tick keep the order in which they were sent, and while the loop is paused they wait. If the
   * loop is stopped just before that tick, they are delivered ahead of {@link OnStop}.
   *
   * @return that tick, or -1 if the loop has ended, or is replaying and this is not one of its
   *     ticks
   * @throws IllegalArgumentException if no hook takes this type
   * @throws RejectedExecutionException if 10,000 inputs are waiting, for whatever ticks. A tick's
   *     own send counts only those that ticks have sent
   * @throws IllegalStateException under {@link #rollback()}, outside a tick
   */
  long send(Object input);

  /**
   * Like {@link #send}, for a given tick. If that has begun, the input goes to the next that has
   * not, which the result shows. If the loop ends earlier, the input is never delivered.
   */
  long sendAt(long tick, Object input);

  /**
   * Returns a seed for the game's random numbers: new each run, and the recorded one in a replay.
   * Under rollback it is 0, unless the builder was given one.
   */
  long seed();

  /**
   * Returns the loop's generator, which is seeded with {@link #seed()}. For a replay to come out
   * the same, draw from it only in ticks, other updates and {@link OnStart}.
   */
  LoopRandom random();

  /**
   * Returns whether the loop plays a recording. Every hook runs in a replay, so ask this before
   * writing over a player's save.
   */
  boolean isReplaying();

  /** Returns what takes the game back in time. A loop that is never asked for it saves nothing. */
  LoopHistory history();

  /**
   * Returns what takes the inputs of several players, and puts late ones where they belong.
   *
   * @throws IllegalStateException without the builder's {@code rollback}
   */
  LoopRollback rollback();

  /** Returns the loop's game time and timers. */
  LoopTime time();

  /** Returns whether this thread is driving the loop right now. */
  boolean isLoopThread();

  /** Returns where the loop is in its life. */
  LoopState state();

  /** Returns a consistent reading as of the last finished frame. */
  LoopMetrics metrics();

  /** Returns what a tool needs to show this loop. */
  LoopProbe probe();
}
