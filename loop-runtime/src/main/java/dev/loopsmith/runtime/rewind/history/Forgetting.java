package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.journal.Past;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Holds each effect of {@code whenForgotten} until it is in the past of every state that the game
 * can still be in: the present, the history's, the snapshots' and the one that verifying goes back
 * to. For the loop's thread.
 */
final class Forgetting {
  private static final int FEWEST_TO_PRUNE = 16;

  /** A snapshot counts only for as long as the game has it. */
  private static final class Taken extends WeakReference<Snapshot> {
    final Past past;

    Taken(Snapshot snapshot, Past past) {
      super(snapshot);
      this.past = past;
    }
  }

  private final Journal journal;
  private final @Nullable SeekableTicks seekable;
  private final boolean reachesEveryTick;
  private final Consumer<Runnable> receiver;
  private final List<Taken> snapshots = new ArrayList<>(0);
  private int sizeToPrune = FEWEST_TO_PRUNE;

  /** Of the state before the last instant, if that instant is yet to be verified. */
  private @Nullable Past toVerifyFrom;

  /**
   * Starts with no effect.
   *
   * @param reachesEveryTick whether it is a replay that the viewer can seek in
   */
  Forgetting(Journal journal, @Nullable SeekableTicks seekable, boolean reachesEveryTick) {
    this.journal = journal;
    this.seekable = seekable;
    this.reachesEveryTick = reachesEveryTick;
    receiver = journal.play.stepper::releaseForgotten;
  }

  void hold(Runnable effect) {
    journal.setPast(journal.past().followedBy(effect));
  }

  boolean isHoldingAny() {
    return !journal.past().isEmpty();
  }

  /** Takes note that a snapshot has the present state. */
  void noteTaken(Snapshot snapshot) {
    if (snapshots.size() >= sizeToPrune) {
      snapshots.removeIf(taken -> taken.get() == null);
      sizeToPrune = Math.max(FEWEST_TO_PRUNE, 2 * snapshots.size());
    }
    snapshots.add(new Taken(snapshot, journal.past()));
  }

  void noteRestored(Snapshot snapshot) {
    for (Taken taken : snapshots) {
      if (taken.get() == snapshot) {
        journal.setPast(taken.past);
      }
    }
  }

  /** Says whether verifying will come back to the present state. */
  void setVerifiesFromHere(boolean verifies) {
    toVerifyFrom = verifies ? journal.past() : null;
  }

  void releaseWhatIsForgotten() {
    Past shared = journal.past();
    if (shared.isEmpty() || reachesEveryTick) {
      return;
    }
    if (toVerifyFrom != null) {
      shared = shared.sharedWith(toVerifyFrom);
    }
    for (int i = 0; i < snapshots.size() && !shared.isEmpty(); i++) {
      if (snapshots.get(i).get() != null) {
        shared = shared.sharedWith(snapshots.get(i).past);
      }
    }
    if (seekable != null && !shared.isEmpty()) {
      // What led to the second tick in reach is the first one's state.
      shared = journal.sharedWithKept(shared, seekable.lineageOf(seekable.earliestTick() + 1));
    }
    shared.releaseTo(receiver);
  }

  /** Releases the effects of the ticks that stand, and lets go of the rest. */
  void end() {
    journal.past().releaseTo(receiver);
    snapshots.clear();
  }
}
