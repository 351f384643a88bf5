package dev.loopsmith.runtime.rewind.rollback;

import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.frame.Corrections;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.frame.Reruns;
import dev.loopsmith.runtime.core.journal.Journal;
import dev.loopsmith.runtime.core.metrics.Ledger;
import dev.loopsmith.runtime.core.played.Grids;

/**
 * Lets ticks run ahead of their inputs, runs those again that were wrong, and makes the rest final.
 * For the loop's thread, but for the totals.
 *
 * <p>A predicted step's exceptions and calls of the loop's controls have no effect. They only have
 * its tick run once more when that is confirmed, so the game meets them as if it had been on time.
 * A tick that threw is undone at once, since other hooks could trip over what it left.
 */
final class Predictions implements Corrections {
  private final Play play;
  private final Grids grids;
  private final Journal journal;
  private final Failures failures;
  private final Reruns reruns;
  private final int window;
  private final Submissions submissions;
  private final OpenTicks open;
  private final KeptStates states;
  private final Checksums checksums;
  private final Ledger ledger;

  /** The last tick that cannot change: the final one, or the next if its inputs are all in. */
  private long settledTick;

  /** The tick of the latest instant that was run as a prediction. */
  private long predictedTick;

  /** The instants of other rates since the last tick. */
  private int steps;

  /** The tick whose prediction threw. From it on, instants pass with no hook. */
  private long failedTick = Submissions.NONE;

  /** Whether the latest instant was cut off, or has failed and is yet to be undone. */
  private boolean isHalfDone;

  private boolean ending;
  private volatile long rollbacks;
  private volatile long rerunTicks;

  Predictions(
      Play play,
      int window,
      Submissions submissions,
      KeptStates states,
      Checksums checksums,
      Ledger ledger) {
    this.play = play;
    this.window = window;
    this.submissions = submissions;
    this.states = states;
    this.checksums = checksums;
    this.ledger = ledger;
    grids = play.played().grids();
    journal = play.journal();
    failures = play.failures();
    reruns = new Reruns(play);
    open = new OpenTicks(window);
    settledTick = finalTick();
    predictedTick = settledTick;
    play.effects().rememberKeys();
    journal.askEachTick(
        taker -> {
          if (!journal.hasEnded()) {
            submissions.begin(grids.nextTick() - 1, taker);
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
    return !failures.isEnding() && !play.isStoppedByStep();
  }

  @Override
  public void started() {
    // A rate that a start hook set belongs to the first state.
    journal.next();
    journal.settle(settledTick);
    states.keepOnly(settledTick);
  }

  @Override
  public void settle() {
    // In this order, since a tick can go wrong until it is confirmed.
    long confirmedTick = submissions.confirmedTick();
    long rightTick = Math.min(confirmedTick, submissions.firstWrongTick() - 1);
    while (settledTick < Math.min(rightTick, grids.nextTick()) && mayGoOn()) {
      if (settledTick + 1 == failedTick || open.at(settledTick + 1).effects.needsFinalRun()) {
        submissions.markWrong(settledTick + 1);
        break;
      }
      journal.settle(++settledTick);
      if (settledTick < grids.nextTick()) {
        makeFinal(settledTick);
      }
      play.effects().runFinals(open.at(settledTick).effects);
    }
    journal.waitAt(Math.min(confirmedTick, finalTick() + 1) + window + 1);
  }

  private void makeFinal(long tick) {
    if (!open.at(tick).isHashed) {
      // Going back through the states is dear, so the later ones are hashed on the way forward.
      long end = Math.min(grids.nextTick(), submissions.firstWrongTick());
      for (long later = tick; later < end; later++) {
        open.at(later).checksum = states.checksumAfter(later);
        open.at(later).isHashed = true;
      }
    }
    states.dropBefore(tick);
    submissions.dropEarliest();
    checksums.add(tick, open.at(tick).checksum);
  }

  @Override
  public boolean beginInstant(boolean isTick) {
    long tick = play.position().tick();
    boolean isPredicted = tick > settledTick;
    predictedTick = isPredicted ? tick : predictedTick;
    play.effects().lend(open.at(tick).effects, isPredicted);
    steps = isTick ? 0 : steps + 1;
    failures.setMuted(isPredicted);
    isHalfDone = true;
    return tick < failedTick;
  }

  @Override
  public void endInstant(boolean wasTick) {
    long tick = grids.nextTick() - (wasTick ? 1 : 0);
    isHalfDone = failures.hasMutedAny() && tick < failedTick;
    failures.setMuted(false);
    if (isHalfDone) {
      failedTick = tick;
    } else if (wasTick) {
      states.keep(tick);
      if (tick == settledTick && states.isWhole()) {
        makeFinal(tick);
      }
    }
  }

  @Override
  public boolean undoFailure() {
    if (!isHalfDone || failures.isEnding()) {
      return false;
    }
    rerunFrom(failedTick, ledger.timeNow());
    return true;
  }

  @Override
  public boolean correct() {
    long startNanos = ledger.timeNow();
    settle();
    long lastToCorrect = ending ? submissions.confirmedTick() : grids.nextTick();
    if (submissions.firstWrongTick() > Math.min(lastToCorrect, grids.nextTick()) || !mayGoOn()) {
      return false;
    }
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
        goBackTo(failedTick);
      }
    }
    if (!failures.isEnding()) {
      play.arrive();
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
    steps = 0;
    isHalfDone = false;
    if (states.isWhole() && states.restore(tick - 1)) {
      play.position().reachNextTick();
    }
  }

  /** Returns whether there was another instant before the present. */
  private boolean rerunInstant(long presentTick, int presentSteps) {
    boolean isPresent = grids.nextTick() == presentTick;
    if (isPresent && steps == presentSteps) {
      return false;
    }
    settle();
    journal.prepareUnpaced();
    // With other inputs the rate may differ, and so the steps between two ticks.
    if (!mayGoOn()
        || (isPresent && grids.isTickNext(Journal.UNDECIDED))
        || (ending && grids.nextTick() > settledTick)) {
      return false;
    }
    reruns.correctInstant();
    return true;
  }

  /** Makes final what can be, and leaves the game there, which is where its recording ends. */
  @Override
  public void end() {
    submissions.close();
    boolean mayRun = !ending && states.isWhole() && !isHalfDone;
    ending = true;
    if (mayRun) {
      correct();
    }
    failures.setMuted(false);
    if (predictedTick > settledTick) {
      goBackTo(settledTick + 1);
      play.arrive();
      journal.next();
    }
    journal.settle(Long.MAX_VALUE);
  }
}
