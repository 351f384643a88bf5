package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.frame.Effects;
import dev.loopsmith.runtime.core.frame.HistorySettings;
import dev.loopsmith.runtime.core.frame.Past;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.journal.Journal;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.replay.Replay;
import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.Roots;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Answers a game's calls to go back, each at a moment when its state is whole. */
public final class History implements LoopHistory, Past {
  private final Play play;
  private final Journal journal;
  private final Camera camera;
  private final boolean seeks;

  /** Null in a live game with no history. */
  private final @Nullable Reach reach;

  private final @Nullable Verifier verifier;

  // What the instant under way has asked for.
  private final List<Snapshot> unfilled = new ArrayList<>();
  private @Nullable Snapshot toRestore;

  private boolean warnedOfPart;
  private final AtomicLong soughtTick = new AtomicLong(Reach.NONE);

  public History(Play play, HistorySettings settings, Roots roots) {
    this.play = play;
    journal = play.journal();
    camera = new Camera(roots);
    seeks = settings.keptNanos > 0 && (settings.window == null || journal.isReplaying());
    if (journal.isReplaying()) {
      reach =
          Facilities.<Reach>get(
              "files",
              () -> new ReplayedTicks(play, (Replay) journal, camera, roots.mostBytes(), seeks));
    } else {
      reach = seeks ? new RecentTicks(play, roots, settings.keptNanos) : null;
    }
    verifier = settings.verifier == null ? null : new Verifier(play, camera, settings.verifier);
  }

  @Override
  public LoopSnapshot snapshot() {
    checkCall("snapshot()", journal.isRecording());
    Snapshot snapshot = new Snapshot(this, play.played().grids().nextTick());
    if (!play.isUnsettled()) {
      fill(snapshot, camera.take());
    } else if (!isInTrial()) {
      unfilled.add(snapshot);
    }
    return snapshot;
  }

  private void fill(Snapshot snapshot, Image image) {
    snapshot.isOfStarted = play.hasStarted();
    snapshot.lineage = reach == null ? Reach.NONE : reach.lineageOf(snapshot.tick());
    snapshot.fill(image);
  }

  @Override
  public void restore(LoopSnapshot given) {
    checkAlone("restore()");
    if (!(Checks.notNull("snapshot", given) instanceof Snapshot)
        || ((Snapshot) given).owner != this) {
      throw new IllegalArgumentException(
          "This snapshot is not one of this "
              + play.name()
              + "'s. It refers to the objects of the game that it was taken of, so take another");
    }
    Snapshot snapshot = (Snapshot) given;
    if (snapshot.failure() != null) {
      throw new IllegalArgumentException(
          "This snapshot could not be taken, so there is nothing to go to", snapshot.failure());
    }
    checkCall("restore()", journal.isRecording() || journal.isReplaying());
    if (play.isOver() || isInTrial()) {
      return;
    } else if (play.isUnsettled()) {
      toRestore = snapshot;
    } else {
      goTo(snapshot);
    }
  }

  private void checkAlone(String call) {
    if (play.isUnderRollback()) {
      throw new IllegalStateException(
          call
              + " was called on "
              + play.name()
              + ", which is under rollback, where a final tick stays so. Record the game, and seek in its replay");
    }
  }

  private boolean isInTrial() {
    return play.effects().run() == Effects.Run.TRIAL;
  }

  private void checkCall(String call, boolean needsTick) {
    if (!play.isThisThreadsTurn()) {
      throw new IllegalStateException(
          call
              + " of "
              + play.name()
              + " was called on another thread than the loop's. Send an input whose hook calls it");
    } else if (needsTick && !play.isInStep() && !play.isStarting() && !play.isOver()) {
      throw new IllegalStateException(
          call
              + " was called outside a tick while "
              + play.name()
              + " is "
              + (journal.isReplaying() ? "replaying" : "recording")
              + (journal.isReplaying()
                  ? ", and would part it from the file. Use seek()"
                  : ", where a replay would not repeat it. Send an input whose hook calls it, or use seek()"));
    }
  }

  private void goTo(Snapshot snapshot) {
    Image image = snapshot.image();
    if (image == null) {
      return;
    }
    image.restore();
    play.arrive();
    journal.jumped(Journal.BY_THE_GAME);
    if (!play.hasStarted()) {
      return;
    } else if (!snapshot.isOfStarted) {
      play.runStartHooks();
    }
    warnOfUnrestoredPart();
    if (reach != null) {
      reach.restored(snapshot.tick(), snapshot.lineage);
    }
    beginHere();
  }

  @Override
  public long seek(long tick) {
    checkAlone("seek()");
    if (play.isInStep() && (journal.isReplaying() || isInTrial())) {
      // The recording, or the tick's first run, has this seek already.
      return Math.max(0, Math.min(tick, play.played().grids().nextTick()));
    } else if (reach == null || !seeks) {
      throw new IllegalStateException(
          play.name()
              + " keeps no history to seek in. Give its builder keepHistory(duration), or set -Dloopsmith.history=SECONDS");
    }
    synchronized (soughtTick) {
      long nearest = reach.reserve(tick);
      soughtTick.set(nearest);
      return nearest;
    }
  }

  @Override
  public long earliestTick() {
    return reach == null || !seeks ? play.position().tick() : reach.earliestTick();
  }

  @Override
  public long latestTick() {
    return reach == null || !seeks ? play.position().tick() : reach.latestTick();
  }

  @Override
  public void started() {
    if (!journal.isReplaying()) {
      // A rate that a start hook set belongs to the first state.
      journal.next();
    }
    boolean restored = answerCalls();
    if (!restored) {
      beginHere();
    }
  }

  private void warnOfUnrestoredPart() {
    if (!warnedOfPart && play.hasAssignedPart()) {
      warnedOfPart = true;
      Log.warn(
          "A @LoopPart field of "
              + play.name()
              + " did not go back with the game, which counts as a change of scene. If it is static, give its class to the builder's saveStatics(); if it is @Unsaved, make it final");
    }
  }

  private void beginHere() {
    keep();
    if (verifier != null) {
      verifier.begin();
    }
  }

  private void keep() {
    try {
      if (reach != null) {
        reach.keep();
      }
    } catch (RuntimeException failure) {
      play.failures().handle(failure);
    }
  }

  @Override
  public boolean beginFrame() {
    if (reach == null || soughtTick.get() == Reach.NONE) {
      return false;
    }
    try {
      reach.seek(soughtTick.getAndSet(Reach.NONE));
    } catch (RuntimeException failure) {
      // The game may be half in each state.
      play.failures().stopWith(failure);
    }
    warnOfUnrestoredPart();
    if (verifier != null) {
      verifier.begin();
    }
    return true;
  }

  @Override
  public void corrected() {
    beginHere();
  }

  @Override
  public void beforeInstant() {
    if (verifier != null) {
      // A replay may have jumped, as its recording did.
      if (journal.takeRecordedJump()) {
        verifier.begin();
      }
      verifier.beforeInstant();
    }
  }

  @Override
  public void afterInstant(boolean wasTick) {
    if (verifier != null && play.effects().run() == Effects.Run.FIRST) {
      verifier.afterInstant();
    }
    if (!answerCalls() && wasTick) {
      keep();
    }
  }

  @Override
  public void afterScenes() {
    answerCalls();
  }

  /** Returns whether the game has gone to a snapshot. */
  private boolean answerCalls() {
    if (!unfilled.isEmpty()) {
      fillAll();
    }
    Snapshot snapshot = toRestore;
    if (snapshot == null) {
      return false;
    }
    toRestore = null;
    try {
      goTo(snapshot);
    } catch (RuntimeException failure) {
      play.failures().stopWith(failure);
    }
    return snapshot.image() != null;
  }

  private void fillAll() {
    List<Snapshot> snapshots = new ArrayList<>(unfilled);
    unfilled.clear();
    try {
      Image image = camera.take();
      snapshots.forEach(snapshot -> fill(snapshot, image));
    } catch (RuntimeException failure) {
      snapshots.forEach(snapshot -> snapshot.fail(failure));
      play.failures().handle(failure);
    }
  }
}
