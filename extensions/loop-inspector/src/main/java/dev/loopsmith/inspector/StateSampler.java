package dev.loopsmith.inspector;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.state.StateReader;
import dev.loopsmith.state.StateView;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * Reads the state on the loop's thread, as often as a fixed share of its time allows. A small state
 * is read after every tick. A large one is read after two ticks in a row, now and then.
 */
final class StateSampler {
  /** One part in this many of the loop's time goes on reading. */
  private static final int SHARE = 50;

  /** How much unused time can be saved up, so that a frame's several ticks can all be read. */
  private static final long MOST_SAVED_NANOS = MILLISECONDS.toNanos(50);

  private static final long NANOS_AFTER_FAILURE = MILLISECONDS.toNanos(5000);

  private final Loop loop;
  private final Runnable task;
  private final AtomicBoolean isTaskWaiting = new AtomicBoolean();
  private final AtomicBoolean hasTicked = new AtomicBoolean();
  private final AtomicBoolean isHurried = new AtomicBoolean();
  private final Lease wanted = new Lease(3);
  private volatile Reading shown = Reading.NONE_YET;
  private volatile boolean lacksRoom;

  // What a page was last given, and what one has stopped its tree at.
  private Reading given = Reading.NONE_YET;
  private Reading held = Reading.NONE_YET;

  // For the loop's thread.
  private @Nullable StateReader reader;
  private @Nullable StateView last;
  private @Nullable StateView beforeLast;
  private boolean awaitsSecond;
  private long dueNanos = System.nanoTime();

  /** The task must call {@link #readAtRest}. */
  StateSampler(Loop loop, Runnable task) {
    this.loop = loop;
    this.task = task;
  }

  /** Returns the latest reading, and sees to it that a newer one follows. */
  synchronized Reading ask() {
    wanted.renew();
    if (!hasTicked.getAndSet(false) || loop.state() == LoopState.PAUSED) {
      queueTask();
    }
    given = latest();
    return given;
  }

  /** Returns the reading of this number, or the last that was given if that one is gone. */
  synchronized Reading hold(long number) {
    held = held.number == number ? held : given;
    return held;
  }

  Reading latest() {
    return lacksRoom ? Reading.NO_ROOM : shown;
  }

  /** Another try could take the last of the heap just as the game needs it. */
  synchronized void giveUpForLackOfRoom() {
    lacksRoom = true;
    shown = Reading.NO_ROOM;
    given = shown;
    held = shown;
  }

  /** Lets the next reading come at once, since the user is waiting to see what a command did. */
  void hurry() {
    isHurried.set(true);
  }

  /** A hung loop gets only one, however long the page goes on asking. */
  private void queueTask() {
    if (isTaskWaiting.compareAndSet(false, true)) {
      try {
        loop.execute(task);
      } catch (RejectedExecutionException endedOrBusy) {
        isTaskWaiting.set(false);
      }
    }
  }

  void tickEnded(long nowNanos) {
    hasTicked.set(true);
    if ((awaitsSecond || isDue(nowNanos)) && read(nowNanos)) {
      boolean isPair = last != null && beforeLast != null && last.tick() == beforeLast.tick() + 1;
      // A game that jumps in every tick never gives a pair.
      if (isPair || awaitsSecond) {
        shown = new Reading(last, beforeLast, "");
      }
      awaitsSecond = !isPair && !awaitsSecond;
    }
  }

  void readAtRest(long nowNanos) {
    isTaskWaiting.set(false);
    boolean hasMoved = last != null && (last.tick() != loop.time().tick() || awaitsSecond);
    boolean isAwaited = hasMoved && isHurried.getAndSet(false);
    if ((isAwaited || isDue(nowNanos)) && read(nowNanos)) {
      awaitsSecond = false;
      shown = new Reading(last, beforeLast, "");
    }
  }

  private boolean isDue(long nowNanos) {
    return nowNanos - dueNanos >= 0 && !wanted.hasRunOut();
  }

  private boolean read(long startNanos) {
    if (lacksRoom) {
      forget();
      return false;
    }
    StateView view;
    try {
      if (reader == null) {
        reader = loop.probe().newStateReader();
      }
      view = reader.read();
    } catch (OutOfMemoryError tooLarge) {
      forget();
      lacksRoom = true;
      return false;
    } catch (RuntimeException | Error unreadable) {
      forget();
      charge(startNanos);
      dueNanos += NANOS_AFTER_FAILURE;
      shown = new Reading(null, null, "The state cannot be read: " + unreadable);
      return false;
    }
    // The first reading makes the reader's copy, and says little of what the next will cost.
    if (last != null) {
      charge(startNanos);
      beforeLast = last.tick() == view.tick() ? beforeLast : last;
    }
    last = view;
    return true;
  }

  private void forget() {
    reader = null;
    last = null;
    beforeLast = null;
    awaitsSecond = false;
    shown = Reading.NONE_YET;
  }

  private void charge(long startNanos) {
    long owedNanos = Math.max(dueNanos - startNanos, -MOST_SAVED_NANOS);
    // What the user hurried is not piled up, or the tree would stand still after much scrubbing.
    long carriedNanos = awaitsSecond ? owedNanos : Math.min(owedNanos, 0);
    dueNanos = startNanos + carriedNanos + SHARE * (System.nanoTime() - startNanos);
  }
}
