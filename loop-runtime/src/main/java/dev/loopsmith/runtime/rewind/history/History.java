package dev.loopsmith.runtime.rewind.history;

import dev.loopsmith.LoopHistory;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.runtime.rewind.journal.Effects;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.replay.Replay;
import dev.loopsmith.runtime.rewind.state.FinalSnapshot;
import dev.loopsmith.runtime.rewind.state.Image;
import dev.loopsmith.runtime.rewind.state.Roots;
import dev.loopsmith.runtime.rewind.state.SaveSlots;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Answers a game's calls to go back, each at a moment when its state is whole. */
public final class History implements LoopHistory, Supervisor {
  private final Play play;
  private final Journal journal;
  private final ImageTaker images;
  private final Effects effects;
  private final boolean isShared;
  private final boolean seeks;

  /** Null in a live game with no history. */
  private final @Nullable SeekableTicks seekable;

  private final @Nullable Verifier verifier;
  private final Forgetting forgetting;

  // What the instant under way has asked for.
  private final List<Snapshot> unfilled = new ArrayList<>();
  private @Nullable Snapshot toRestore;

  /** The snapshots of the last instant, for its second run to be given again. */
  private final ArrayDeque<Snapshot> ofFirstRun = new ArrayDeque<>(0);

  private boolean warnedOfPart;
  private final AtomicLong soughtTick = new AtomicLong(SeekableTicks.NONE);

  /**
   * Makes a loop's history.
   *
   * @param keptNanos the game time to keep for seeking, or 0 for none
   * @param isShared whether it is a live game under rollback, which must not go back alone
   */
  public History(
      Journal journal,
      Effects effects,
      Roots roots,
      double keptNanos,
      @Nullable Recipient recipient,
      boolean isShared) {
    play = journal.play;
    this.journal = journal;
    this.effects = effects;
    this.isShared = isShared;
    images = new ImageTaker(roots);
    seeks = keptNanos > 0 && !isShared;
    if (journal.isReplaying()) {
      seekable =
          Facilities.<SeekableTicks>get(
              "files",
              () -> new ReplayedTicks((Replay) journal, effects, images, roots.mostBytes(), seeks));
    } else {
      seekable = seeks ? new RecentTicks(journal, roots, keptNanos) : null;
    }
    verifier = recipient == null ? null : new Verifier(journal, effects, images, recipient);
    forgetting = new Forgetting(journal, seekable, seeks && journal.isReplaying());
  }

  public boolean seeks() {
    return seeks;
  }

  @Override
  public LoopSnapshot snapshot() {
    checkCall("snapshot()", journal.isRecording());
    if (isInTrial() && !ofFirstRun.isEmpty()) {
      // The game may keep it in an unsaved slot, where it replaces the first run's.
      return ofFirstRun.remove();
    }
    Snapshot snapshot = new Snapshot(this, play.played.grids().nextTick());
    if (!isUnsettled()) {
      fill(snapshot, takeImage());
    } else {
      unfilled.add(snapshot);
    }
    if (verifier != null && play.isInStep() && effects.run() == Effects.Run.FIRST) {
      ofFirstRun.add(snapshot);
    }
    return snapshot;
  }

  private Image takeImage() {
    try {
      return SaveSlots.strip(images.take());
    } finally {
      if (forgetting.isHoldingAny()) {
        images.loosen();
      }
    }
  }

  private void fill(Snapshot snapshot, Image image) {
    snapshot.isOfStarted = play.scenes.hasStarted();
    snapshot.lineage = seekable == null ? SeekableTicks.NONE : seekable.lineageOf(snapshot.tick());
    snapshot.fill(image);
    if (!isShared) {
      forgetting.noteTaken(snapshot);
    }
  }

  @Override
  public void restore(LoopSnapshot given) {
    checkAlone("restore()");
    if (given instanceof FinalSnapshot) {
      throw new IllegalArgumentException(
          "This snapshot is from rollback().snapshot(tick), so it can be read but not restored. Take one with history().snapshot(), or use seek()");
    }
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
    if (play.failures.areFramesOver() || isInTrial()) {
      return;
    } else if (isUnsettled()) {
      toRestore = snapshot;
      play.inputs.askedToGoBack();
    } else {
      goTo(snapshot);
    }
  }

  private void checkAlone(String call) {
    if (isShared) {
      throw new IllegalStateException(
          call
              + " was called on "
              + play.name()
              + ", which is under rollback, where a final tick stays so. Record the game, and seek in its replay");
    }
  }

  /** Returns whether hooks are under way whose end the state must wait for to be whole. */
  private boolean isUnsettled() {
    return !play.failures.areFramesOver()
        && (play.scenes.isStarting() || play.position.isInInstant() || play.scenes.isChanging());
  }

  private boolean isInTrial() {
    return effects.run() == Effects.Run.TRIAL;
  }

  private void checkCall(String call, boolean needsTick) {
    if (!play.lifecycle.isThisThreadsTurn()) {
      throw new IllegalStateException(
          call
              + " of "
              + play.name()
              + " was called on another thread than the loop's. Send an input whose hook calls it");
    } else if (needsTick
        && !play.isInStep()
        && !play.scenes.isStarting()
        && !play.failures.areFramesOver()) {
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
    SaveSlots.restoreAround(image);

    journal.jumped(Journal.BY_THE_GAME);
    forgetting.noteRestored(snapshot);
    if (!play.scenes.hasStarted()) {
      return;
    } else if (!snapshot.isOfStarted) {
      play.scenes.start();
    }
    warnOfUnrestoredPart();
    if (seekable != null) {
      seekable.restored(snapshot.tick(), snapshot.lineage);
    }
    beginHere();
  }

  @Override
  public long seek(long tick) {
    checkAlone("seek()");
    boolean isFromLastHook = play.lifecycle.isOwnedHere() && play.failures.areFramesOver();
    if ((play.isInStep() || isFromLastHook) && (journal.isReplaying() || isInTrial())) {
      // The recording, or the tick's first run, has this seek already, or it came too late.
      return Math.max(0, Math.min(tick, play.played.grids().nextTick()));
    } else if (seekable == null || !seeks) {
      throw new IllegalStateException(
          play.name()
              + " keeps no history to seek in. Give its builder keepHistory(duration), or set -Dloopsmith.history=SECONDS");
    } else if (play.isInStep()) {
      play.stepper.awaitSeek();
      play.inputs.askedToGoBack();
    }
    synchronized (soughtTick) {
      long nearest = seekable.reserve(tick);
      soughtTick.set(nearest);
      return nearest;
    }
  }

  @Override
  public long earliestTick() {
    return seekable == null || !seeks ? play.position.tick() : seekable.earliestTick();
  }

  @Override
  public long latestTick() {
    return seekable == null || !seeks ? play.position.tick() : seekable.latestTick();
  }

  @Override
  public void loopStarted() {
    if (!journal.isReplaying()) {
      // A rate that a start hook set belongs to the first state.
      play.rate.takeAsked(true);
    }
    boolean restored = answerCalls();
    if (!restored) {
      beginHere();
    }
  }

  private void warnOfUnrestoredPart() {
    if (!warnedOfPart && play.played.parts().isAnyReplaced()) {
      warnedOfPart = true;
      Log.warn(
          "A @LoopPart field of "
              + play.name()
              + " did not go back with the game, which counts as a change of scene. If it is static, give its class to the builder's saveStatics(); if it is @Unsaved, make it final");
    }
  }

  /** Takes the present state for a new beginning, as after rollback has run ticks again. */
  public void beginHere() {
    keep();
    beginVerifying();
  }

  private void beginVerifying() {
    if (verifier != null) {
      verifier.begin();
      forgetting.setVerifiesFromHere(false);
    }
  }

  private void keep() {
    try {
      if (seekable != null) {
        journal.noteKept();
        seekable.keep();
      }
    } catch (RuntimeException failure) {
      play.failures.handle(failure);
    }
  }

  @Override
  public boolean frameBegins() {
    if (seekable == null || soughtTick.get() == SeekableTicks.NONE) {
      return false;
    }
    try {
      seekable.seek(soughtTick.getAndSet(SeekableTicks.NONE));
      // A viewer's seek in a replay is no jump of the journal's.
      play.stepper.noteJump();
    } catch (RuntimeException failure) {
      // The game may be half in each state.
      play.failures.stopWith(failure);
    }
    warnOfUnrestoredPart();
    beginVerifying();
    return true;
  }

  @Override
  public void instantIsDue() {
    if (verifier != null) {
      // A replay may have jumped, as its recording did.
      if (journal.takeRecordedJump()) {
        verifier.begin();
      }
      verifier.beforeInstant();
      forgetting.setVerifiesFromHere(true);
      ofFirstRun.clear();
      // A snapshot that only the second run asked for gets the state that stands.
      answerCalls();
    }
  }

  @Override
  public void instantEnded(boolean wasTick) {
    if (verifier != null && effects.run() == Effects.Run.FIRST) {
      verifier.afterInstant();
    }
    if (!answerCalls() && wasTick) {
      keep();
    }
    forgetting.releaseWhatIsForgotten();
  }

  /** A snapshot may be collected at any time, also in a pause. */
  @Override
  public void updatesBegin() {
    if (!play.failures.isEnding()) {
      forgetting.releaseWhatIsForgotten();
    }
  }

  @Override
  public boolean holdsUntilForgotten(Runnable effect) {
    if (play.failures.areFramesOver() && !forgetting.isHoldingAny()) {
      return false;
    }
    forgetting.hold(effect);
    images.loosen();
    return true;
  }

  @Override
  public void loopEnds() {
    forgetting.end();
  }

  @Override
  public void scenesChanged() {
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
      play.failures.stopWith(failure);
    }
    return snapshot.image() != null;
  }

  private void fillAll() {
    List<Snapshot> snapshots = new ArrayList<>(unfilled);
    unfilled.clear();
    try {
      Image image = takeImage();
      snapshots.forEach(snapshot -> fill(snapshot, image));
    } catch (RuntimeException failure) {
      snapshots.forEach(snapshot -> snapshot.fail(failure));
      play.failures.handle(failure);
    }
  }
}
