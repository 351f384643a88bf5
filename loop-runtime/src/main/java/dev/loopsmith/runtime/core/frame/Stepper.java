package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.control.Intake;
import dev.loopsmith.runtime.core.journal.Journal;
import dev.loopsmith.runtime.core.played.Grid;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.played.PartClocks;
import dev.loopsmith.runtime.core.played.PlayedState;
import org.jspecify.annotations.Nullable;

/**
 * Hands generated code its steps, one lane at a time. Only the thread that owns the loop calls it.
 */
public final class Stepper {
  private final Grids grids;
  private final PartClocks clocks;
  private final Lanes lanes;
  private final StepBudget budget;
  private final TickBoundary boundary;
  private final Position position;
  private final Journal journal;
  private final Effects effects;
  private final Failures failures;
  private boolean inTick;
  private boolean runsHooks = true;

  /** Null in a loop that has never been asked to go back. */
  private volatile @Nullable Past past;

  /** Null without rollback. It is set as the loop is built. */
  private @Nullable Corrections corrections;

  Stepper(
      PlayedState played,
      Lanes lanes,
      StepBudget budget,
      TickBoundary boundary,
      Position position,
      Journal journal,
      Effects effects,
      Failures failures) {
    this.effects = effects;
    grids = played.grids();
    clocks = played.parts().clocks();
    this.lanes = lanes;
    this.budget = budget;
    this.boundary = boundary;
    this.position = position;
    this.journal = journal;
    this.failures = failures;
  }

  void beginFrame(long nowNanos, long sinceLastNanos, Intake intake) {
    budget.beginFrame(nowNanos, intake.periodNanos());
    position.beginFrame(sinceLastNanos);
  }

  /** Ends a phase of the frame, which is when a scene may change. */
  void enter(OverrunCause phase) {
    Past watcher = boundary.changeParts() ? past : null;
    if (watcher != null) {
      watcher.afterScenes();
    }
    position.enter(phase);
  }

  public void setPast(Past newPast) {
    past = newPast;
  }

  @Nullable Past past() {
    return past;
  }

  public void setCorrections(Corrections newCorrections) {
    corrections = newCorrections;
  }

  @Nullable Corrections corrections() {
    return corrections;
  }

  /** Runs again the ticks whose inputs have changed. */
  void correct() {
    if (corrections != null && corrections.correct()) {
      tellOfCorrection();
    }
  }

  void undoFailedPrediction() {
    if (corrections != null && corrections.undoFailure()) {
      tellOfCorrection();
    }
  }

  private void tellOfCorrection() {
    Past watcher = past;
    if (watcher != null) {
      watcher.corrected();
    }
  }

  void changeScenes() {
    boundary.changeParts();
  }

  boolean isChangingScene() {
    return boundary.isChanging();
  }

  /** Moves to the frame's next step, and returns whether there was one. */
  public boolean nextStep() {
    if (position.phase() != OverrunCause.UPDATES) {
      enter(OverrunCause.UPDATES);
      correct();
      leaveIfEnding();
    }
    while (!nextStepOfInstant()) {
      undoFailedPrediction();
      leaveIfEnding();
      if (!takeInstant()) {
        position.draw();
        return false;
      }
      beginInstant();
      leaveIfEnding();
    }
    return true;
  }

  private boolean takeInstant() {
    if (corrections != null) {
      corrections.settle();
    }
    Journal.Answer answer = journal.next();
    double measuredEndNanos = journal.measuredEndNanos();
    leaveIfEnding();
    if (answer == Journal.Answer.RUN && budget.allowsInstant(measuredEndNanos)) {
      Past watcher = past;
      if (watcher != null) {
        watcher.beforeInstant();
        leaveIfEnding();
      }
      budget.takeInstant(lanes.steppedRates());
      return true;
    } else if (answer == Journal.Answer.WAIT) {
      budget.leaveWhatIsDue(measuredEndNanos);
    }
    return false;
  }

  /** Begins an instant that the pacing does not hear of. */
  void beginUnpaced(double measuredEndNanos) {
    grids.takeInstant(measuredEndNanos, lanes.steppedRates());
    beginInstant();
  }

  private void beginInstant() {
    inTick = lanes.beginInstant(grids.main().perSecond());
    position.beginInstant(inTick);
    boolean isTrial = effects.run() == Effects.Run.TRIAL;
    if (corrections != null && !isTrial) {
      runsHooks = corrections.beginInstant(inTick);
    }
    effects.beginInstant();
    journal.beginInstant(inTick, isTrial);
    if (inTick && runsHooks) {
      boundary.beginTick();
    }
    clocks.beginUpdates(lanes.steppedRates());
  }

  private void leaveIfEnding() {
    if (failures.isEnding()) {
      throw Failures.handled();
    }
  }

  /** Moves to the next step of the instant under way; if there is none, ends the instant. */
  boolean nextStepOfInstant() {
    if (position.isInInstant() && !(runsHooks && lanes.advance())) {
      if (inTick) {
        journal.endTick(position.tick());
      }
      position.reachNextTick();
      clocks.endUpdates();
      boundary.changeParts();
      position.endInstant();
      if (effects.run() != Effects.Run.TRIAL) {
        tellOfInstant();
      }
      effects.endInstant(inTick);
    }
    return position.isInInstant();
  }

  private void tellOfInstant() {
    if (corrections != null && !failures.isEnding()) {
      corrections.endInstant(inTick);
    }
    Past watcher = past;
    if (watcher != null && !failures.isEnding()) {
      watcher.afterInstant(inTick);
    }
  }

  /** Takes note that generated code threw. If it was an update, its rate's step is over. */
  void hookFailed() {
    if (position.isInInstant() && position.phase() == OverrunCause.UPDATES) {
      lanes.skipRestOfRate();
    }
    budget.leaveWhatIsDue(journal.measuredEndNanos());
  }

  void skipRestOfRate() {
    lanes.skipRestOfRate();
  }

  /** Takes no more inputs, and delivers the last to a game that is ready for them. */
  void end(boolean ready) {
    if (corrections != null) {
      corrections.end();
    }
    boolean delivers = ready && !failures.isEnding();
    if (delivers) {
      // A hook that called System.exit may have left some of its tick's.
      boundary.deliverInputs();
    }
    journal.end(delivers);
    boundary.deliverInputs();
  }

  OverrunCause phase() {
    return position.phase();
  }

  public int lane() {
    return lanes.current();
  }

  public int rate() {
    return lanes.currentRate();
  }

  /** Returns the grid of the current lane's rate. */
  public Grid grid() {
    return grids.rate(lanes.currentRate());
  }

  public double alpha() {
    return position.alphaOf(Grids.MAIN_RATE);
  }
}
