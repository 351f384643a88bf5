package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.state.Refusal;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.Trail;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A live game's state at the start of each of its latest ticks. */
final class RecentTicks implements SeekableTicks {
  private final Play play;
  private final Journal journal;
  private final Roots roots;
  private final double keptNanos;
  private final Set<Object> refusedFields = new HashSet<>();
  private final Attempts attempts = new Attempts();
  private Trail trail;
  private boolean warned;

  // Under this object's lock.
  private long earliest;
  private long latest;
  private long reserved = NONE;

  RecentTicks(Journal journal, Roots roots, double keptNanos) {
    this.journal = journal;
    play = journal.play;
    this.roots = roots;
    this.keptNanos = keptNanos;
    trail = new Trail(roots);
    earliest = play.played.grids().nextTick();
    latest = earliest;
  }

  @Override
  public synchronized long earliestTick() {
    return earliest;
  }

  @Override
  public synchronized long latestTick() {
    return latest;
  }

  @Override
  public synchronized long reserve(long tick) {
    // By the next frame, the caller's own tick will have replaced any later ones.
    long last = play.isInStep() ? play.played.grids().nextTick() : latest;
    reserved = Math.max(earliest, Math.min(tick, last));
    return reserved;
  }

  @Override
  public void keep() {
    Grids grids = play.played.grids();
    try {
      if (attempts.isDue()) {
        trail.add(journal.moments(), grids.main().reachedNanos());
        attempts.succeeded();
      }
    } catch (RuntimeException failure) {
      trail = new Trail(roots);
      attempts.failed(failure);
    } finally {
      trim(grids.nextTick(), grids.main().reachedNanos());
    }
    List<Refusal> refusals = trail.newRefusals();
    if (refusals != null) {
      // With an error handler the game goes on, and hears of each field once.
      refusals.removeIf(refusal -> !refusedFields.add(refusal.field()));
      if (!refusals.isEmpty()) {
        throw Refusal.exceptionOf(refusals);
      }
    }
  }

  private synchronized void trim(long tick, double nanos) {
    latest = tick;
    earliest = tick - Math.max(0, trail.size() - 1);
    while (earliest < latest && earliest != reserved) {
      boolean isOld = Grids.isAtOrBefore(trail.nanosAt(1), nanos - keptNanos);
      if (!isOld && !trail.takesMoreThan(roots.mostBytes())) {
        break;
      } else if (!isOld && !warned) {
        warned = true;
        Log.warn(
            "The history of "
                + play.name()
                + " has reached its limit of "
                + (int) (roots.mostBytes() / (1 << 20))
                + " MB with "
                + (latest - earliest)
                + " ticks, so it is shorter than was asked. Mark what no tick depends on @Unsaved, or keep less");
      }
      trail.dropFirst();
      earliest++;
    }
  }

  @Override
  public void seek(long tick) {
    int index;
    synchronized (this) {
      index = (int) (Math.max(earliest, Math.min(tick, latest)) - earliest);
      reserved = reserved == tick ? NONE : reserved;
    }
    if (trail.size() > 0) {
      trail.moveTo(index);
      trail.restore();

      journal.jumped(trail.momentAt(index));
    }
  }

  @Override
  public synchronized long lineageOf(long tick) {
    long index = tick - 1 - earliest;
    return index < 0 || index >= trail.size() ? NONE : trail.momentAt((int) index);
  }

  /** The ticks before it stay if they are those that led to it. */
  @Override
  public synchronized void restored(long tick, long lineage) {
    attempts.hurry();
    if (lineage != NONE && lineage == lineageOf(tick)) {
      trail.moveTo((int) (tick - 1 - earliest));
    } else {
      trail = new Trail(roots);
    }
  }
}
