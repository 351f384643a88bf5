package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.rewind.journal.Effects;
import dev.loopsmith.runtime.rewind.journal.Journal;
import dev.loopsmith.runtime.rewind.journal.Reruns;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * Lets ticks run ahead of their inputs, runs those again that were wrong, and makes the rest final.
 * For the loop's thread, but for the totals.
 *
 * <p>A predicted step's exceptions and calls of the loop's controls have no effect. They only have
 * its tick run once more when that is confirmed, so the game meets them as if it had been on time.
 * A tick that threw is undone at once, since other hooks could trip over what it left.
 */
final class Predictions extends PeerRules {
  /** Catching up plays the {@code once} effects of only this much game time before its end. */
  private static final double AUDIBLE_SECONDS = 0.5;

  private final Wire wire;
  private final Grids grids;
  private final Journal journal;
  private final Effects effects;
  private final Failures failures;
  private final Reruns reruns;
  private final int window;
  private final Submissions submissions;
  private final OpenTicks open;
  private final KeptStates states;
  private final Checksums checksums;
  private final SparseSaving sparse;
  private final Ledger ledger;
  private final Runnable afterCorrection;
  private final Consumer<Runnable> forgetter;

  /** The last tick that cannot change: the final one, or the next if its inputs are all in. */
  private long settledTick;

  /** The last tick whose state is saved or will never be needed. Any later ones have none. */
  private long savedTick;

  /** The tick of the latest instant that was run as a prediction. */
  private long predictedTick;

  /** The tick of the latest instant. */
  private long instantTick;

  /** The instants of other rates since the last tick. */
  private int steps;

  /** The tick whose prediction threw. From it on, instants pass with no hook. */
  private long failedTick = Submissions.NONE;

  /** Whether the latest instant was cut off, or has failed and is yet to be undone. */
  private boolean isHalfDone;

  /** The tick that this frame catches up with, or 0. */
  private long catchUpTick;

  /** Whether the latest instant was a tick whose state has been neither saved nor hashed. */
  private boolean isPassedOver;

  private boolean isStopHeld;
  private boolean ending;
  private volatile long rollbacks;
  private volatile long rerunTicks;

  Predictions(
      Wire wire,
      Journal journal,
      Effects effects,
      int window,
      Submissions submissions,
      KeptStates states,
      Checksums checksums,
      Runnable afterCorrection,
      Consumer<Runnable> forgetter) {
    super(journal.play);
    this.wire = wire;
    this.journal = journal;
    this.effects = effects;
    this.window = window;
    this.submissions = submissions;
    this.states = states;
    this.checksums = checksums;
    this.afterCorrection = afterCorrection;
    this.forgetter = forgetter;
    ledger = play.ledger;
    grids = play.played.grids();
    failures = play.failures;
    reruns = new Reruns(journal, effects);
    open = new OpenTicks(window);
    settledTick = finalTick();
    predictedTick = settledTick;
    savedTick = settledTick;
    sparse = new SparseSaving(grids.nextTick());
    effects.rememberKeys();
    play.inputs.askEachTick(
        inputs -> {
          if (!play.inputs.isClosed()) {
            submissions.begin(grids.nextTick() - 1, inputs);
          }
        });
  }

  long rollbacks() {
    return rollbacks;
  }

  long rerunTicks() {
    return rerunTicks;
  }

  private long finalTick() {
    return checksums.latestTick();
  }

  private boolean mayGoOn() {
    return !failures.isEnding() && !play.stepper.isStoppedByStep();
  }

  @Override
  public void loopStarted() {
    // A rate that a start hook set belongs to the first state.
    play.rate.takeAsked(true);
    journal.settle(settledTick);
    states.keepOnly(settledTick);
  }

  @Override
  public boolean prepareInstant() {
    if (isPassedOver && (!play.stepper.catchesUp() || !mayGoOn())) {
      hashPassedOver();
    }
    long confirmedTick = settle();
    return !play.stepper.isStoppedByStep()
        && grids.nextTick() <= Math.min(confirmedTick, finalTick() + 1) + states.limit(window);
  }

  /** A stop in a predicted tick is one from a {@code once} effect, which other peers may lack. */
  @Override
  public boolean holdsStop() {
    isStopHeld =
        !ending && (!play.isInStep() || instantTick <= settledTick) && wire.holdsGameOver();
    return isStopHeld;
  }

  /** For when a stop, a pause or a failure has made the tick the frame's last after all. */
  private void hashPassedOver() {
    isPassedOver = false;
    if (states.keepFinal(finalTick())) {
      long checksum = states.checksumAfter(finalTick());
      checksums.hashLatest(checksum);
      journal.madeFinal(checksum);
    }
  }

  /** Makes final what can be, and returns the confirmed tick that it went by. */
  private long settle() {
    // In this order, since a tick can go wrong until it is confirmed.
    long confirmedTick = submissions.confirmedTick();
    long rightTick = Math.min(confirmedTick, submissions.firstWrongTick() - 1);
    while (settledTick < Math.min(rightTick, grids.nextTick()) && mayGoOn()) {
      if (settledTick + 1 == failedTick || open.at(settledTick + 1).effects.needsFinalRun()) {
        submissions.markWrong(settledTick + 1);
        break;
      } else if (settledTick == savedTick && hasUnsavedTicks()) {
        // The next correction runs it again, for its state.
        break;
      }
      journal.settle(++settledTick);
      if (settledTick < grids.nextTick()) {
        makeFinal(settledTick);
      }
      forget(settledTick);
      play.stepper.runFinalEffects(open.at(settledTick).effects.finals);
    }
    return confirmedTick;
  }

  private boolean hasUnsavedTicks() {
    return savedTick + 1 < grids.nextTick();
  }

  /** What is done between two ticks is undone with the later one. */
  @Override
  public boolean holdsUntilForgotten(Runnable effect) {
    long tick = play.isInStep() ? instantTick : grids.nextTick();
    boolean mayBeUndone =
        tick > settledTick && states.isWhole() && !ending && !play.stepper.isInFinalEffect();
    if (mayBeUndone) {
      open.at(tick).effects.forgettables.add(effect);
    }
    return mayBeUndone;
  }

  private void forget(long tick) {
    Queue<Runnable> forgettables = open.at(tick).effects.forgettables;
    while (!forgettables.isEmpty()) {
      forgetter.accept(forgettables.remove());
    }
  }

  private void makeFinal(long tick) {
    if (!open.at(tick).isHashed) {
      // Going back through the states is dear, so the later ones are hashed on the way forward.
      long end = Math.min(savedTick + 1, submissions.firstWrongTick());
      for (long later = tick; later < end; later++) {
        open.at(later).checksum = states.checksumAfter(later);
        open.at(later).isHashed = true;
      }
    }
    states.dropBefore(tick);
    submissions.dropEarliest();
    checksums.add(tick, open.at(tick).checksum);
    journal.madeFinal(open.at(tick).checksum);
  }

  @Override
  public boolean instantBegins(boolean isTick) {
    long tick = play.position.tick();
    instantTick = tick;
    boolean isPredicted = tick > settledTick;
    predictedTick = isPredicted ? tick : predictedTick;
    isPassedOver = false;
    if (isTick && effects.run() == Effects.Run.FIRST) {
      sparse.newTickBegins(tick);
    }
    if ((double) (catchUpTick - tick) > grids.main().perSecond() * AUDIBLE_SECONDS) {
      open.at(tick).effects.silence();
    }
    effects.lend(open.at(tick).effects, isPredicted);
    steps = isTick ? 0 : steps + 1;
    effects.setMuted(isPredicted);
    isHalfDone = true;
    return tick < failedTick;
  }

  @Override
  public void instantEnded(boolean wasTick) {
    long tick = grids.nextTick() - (wasTick ? 1 : 0);
    isHalfDone = effects.hasMutedAny() && tick < failedTick;
    effects.setMuted(false);
    if (isHalfDone) {
      failedTick = tick;
      if (effects.run() == Effects.Run.FIRST) {
        rerunFrom(savedTick + 1, ledger.timeNow());
        afterCorrection.run();
      }
    } else if (wasTick && tick > settledTick) {
      endPredictedTick(tick);
    } else if (wasTick) {
      endSettledTick(tick);
    }
  }

  private void endPredictedTick(long tick) {
    if (tick == savedTick + 1 && (failedTick != Submissions.NONE || !sparse.skips(tick))) {
      savedTick = tick;
      states.keep(tick);
    }
  }

  private void endSettledTick(long tick) {
    savedTick = tick;
    if (mayPassOver(tick)) {
      isPassedOver = true;
      submissions.dropEarliest();
      checksums.passOver(tick);
    } else if (states.keepFinal(tick)) {
      makeFinal(tick);
    }
  }

  /** Nothing goes back to the state before a tick that is confirmed when it first runs. */
  private boolean mayPassOver(long tick) {
    return catchUpTick - tick > KeptStates.FINAL_TICKS
        && tick < submissions.confirmedTick()
        && effects.run() == Effects.Run.FIRST
        && play.stepper.catchesUp();
  }

  @Override
  public void updatesBegin() {
    sparse.frameBegins(grids.nextTick());
    long askedTick = submissions.takeCatchUpTick();
    catchUpTick = play.controls.isHeld() ? 0 : askedTick;
    if (correct()) {
      afterCorrection.run();
    }
    if (isStopHeld && predictedTick > settledTick) {
      // Every peer is to show the same last picture.
      dropPredictions();
      afterCorrection.run();
    }
    if (catchUpTick > grids.nextTick()) {
      play.stepper.catchUp(catchUpTick);
    }
  }

  /**
   * Runs again the ticks whose inputs have changed, or that need a state to become final, and
   * returns whether there were any.
   */
  private boolean correct() {
    long startNanos = ledger.timeNow();
    settle();
    long lastToCorrect = ending ? submissions.confirmedTick() : grids.nextTick();
    long wrongTick = submissions.firstWrongTick();
    boolean isWrong = wrongTick <= Math.min(lastToCorrect, grids.nextTick());
    boolean lacksState = hasUnsavedTicks() && savedTick < submissions.confirmedTick();
    if (!(isWrong || lacksState) || !mayGoOn()) {
      return false;
    }
    sparse.wentBack(wrongTick, savedTick + 1, grids.nextTick());
    submissions.markWrong(savedTick + 1);
    long fromTick = submissions.takeFirstWrongTick();
    if (fromTick <= failedTick) {
      failedTick = Submissions.NONE;
    }
    rerunFrom(fromTick, startNanos);
    return true;
  }

  private void rerunFrom(long fromTick, long startNanos) {
    long presentTick = grids.nextTick();
    int presentSteps = steps;
    goBackTo(fromTick);
    while (mayGoOn() && rerunInstant(presentTick, presentSteps)) {
      if (isHalfDone && !failures.isEnding()) {
        goBackTo(savedTick + 1);
      }
    }
    if (!failures.isEnding()) {
      play.resumePacing();
    }
    count(grids.nextTick() - fromTick, startNanos);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // One thread writes them.
  private void count(long ticks, long startNanos) {
    rollbacks++;
    rerunTicks += ticks;
    ledger.enterRollback(ticks, startNanos);
  }

  private void goBackTo(long tick) {
    for (long dropped = tick; dropped <= grids.nextTick(); dropped++) {
      open.at(dropped).dropRun();
    }
    journal.dropFrom(tick);
    predictedTick = tick - 1;
    savedTick = tick - 1;
    steps = 0;
    isHalfDone = false;
    if (states.isWhole() && states.restore(tick - 1)) {
      play.position.reachNextTick();
    }
  }

  private void dropPredictions() {
    goBackTo(settledTick + 1);
    play.resumePacing();
    play.rate.takeAsked(true);
  }

  /** Returns whether there was another instant before the present. */
  private boolean rerunInstant(long presentTick, int presentSteps) {
    boolean isPresent = grids.nextTick() == presentTick;
    if (isPresent && steps == presentSteps) {
      return false;
    }
    settle();
    play.rate.takeAsked(false);
    // With other inputs the rate may differ, and so the steps between two ticks.
    if (!mayGoOn()
        || (isPresent && grids.isTickNext(UNDECIDED))
        || (ending && grids.nextTick() > settledTick)) {
      return false;
    }
    reruns.correctInstant();
    return true;
  }

  /** Makes final what can be, and leaves the game there, which is where its recording ends. */
  @Override
  public void loopEnds() {
    submissions.close();
    if (isPassedOver) {
      hashPassedOver();
    }
    boolean mayRun = !ending && states.isWhole() && !isHalfDone;
    ending = true;
    if (mayRun) {
      correct();
    }
    effects.setMuted(false);
    if (predictedTick > settledTick) {
      dropPredictions();
    }
    forget(settledTick + 1);
    journal.settle(Long.MAX_VALUE);
    states.end();
  }
}
