package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.core.control.Inputs;
import dev.loopsmith.runtime.core.control.Intake;
import dev.loopsmith.runtime.core.life.Failures;
import dev.loopsmith.runtime.core.life.Supervisor;
import dev.loopsmith.runtime.core.played.Grid;
import dev.loopsmith.runtime.core.played.Grids;
import dev.loopsmith.runtime.core.played.PartClocks;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * The order of an instant: a tick's inputs and timers, the updates, changes of scene, and the
 * effects that waited for those. It hands generated code the updates one lane at a time. Only the
 * thread that owns the loop calls it.
 */
public final class Stepper {
  private final Play play;
  private final Hooks hooks;
  private final Lanes lanes;
  private final StepBudget budget;
  private final Grids grids;
  private final PartClocks clocks;
  private final Position position;
  private final Failures failures;
  private final ArrayDeque<Runnable> finalEffects = new ArrayDeque<>(0);
  private final ArrayDeque<Runnable> forgottenEffects = new ArrayDeque<>(0);
  private boolean inTick;
  private boolean runsHooks;
  private boolean inFinalEffect;
  private boolean stoppedByStep;

  /** Whether the restore hooks have yet to hear of a jump. */
  private boolean jumped;

  Stepper(Play play, Hooks hooks, Lanes lanes, StepBudget budget) {
    this.play = play;
    this.hooks = hooks;
    this.lanes = lanes;
    this.budget = budget;
    grids = play.played.grids();
    clocks = play.played.parts().clocks();
    position = play.position;
    failures = play.failures;
  }

  void beginFrame(long nowNanos, long sinceLastNanos, Intake intake) {
    budget.beginFrame(nowNanos, intake.periodNanos());
    position.beginFrame(sinceLastNanos);
  }

  /** Ends a phase of the frame, which is when a scene may change. */
  void enter(OverrunCause phase) {
    if (play.scenes.change()) {
      play.supervisor().scenesChanged();
    }
    position.enter(phase);
    if (phase == OverrunCause.UPDATES) {
      endHookIfSupervised();
      play.supervisor().updatesBegin();
    }
  }

  /** A supervisor works before a frame's steps and after each instant, in no hook's time. */
  private void endHookIfSupervised() {
    if (play.supervisor() != Supervisor.NONE) {
      play.ledger.hooks().end();
    }
  }

  /** Moves to the frame's next step, and returns whether there was one. */
  public boolean nextStep() {
    if (position.phase() != OverrunCause.UPDATES) {
      enter(OverrunCause.UPDATES);
      failures.leaveIfEnding();
    }
    while (!nextStepOfInstant()) {
      failures.leaveIfEnding();
      if (!takeInstant()) {
        endSteps();
        return false;
      }
      beginInstant();
      failures.leaveIfEnding();
    }
    return true;
  }

  private void endSteps() {
    position.draw();
    if (!forgottenEffects.isEmpty()) {
      runFinalEffects(forgottenEffects);
      failures.leaveIfEnding();
    }
    if (jumped) {
      jumped = false;
      try {
        hooks.runRestore();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
      failures.leaveIfEnding();
    }
  }

  /** Takes note that a seek or a restore has put the game somewhere else. */
  public void noteJump() {
    jumped = true;
    budget.noteJump();
  }

  /** Runs no more ticks in this frame, since a step has asked for a seek. */
  public void awaitSeek() {
    budget.awaitSeek();
  }

  /**
   * Has this frame run the ticks before this one at once, at no cost in game time, for as long as
   * it can afford. They must be of a fixed length.
   */
  public void catchUp(long tick) {
    budget.catchUp(tick);
  }

  /** Returns whether this frame means to catch up with the next tick that has not begun. */
  public boolean catchesUp() {
    return budget.catchesUp();
  }

  private boolean takeInstant() {
    Supervisor supervisor = play.supervisor();
    boolean isAllowed = supervisor.prepareInstant();
    play.rate.takeAsked(true);
    double givenEndNanos = supervisor.givenEndNanos();
    failures.leaveIfEnding();
    if (!isAllowed) {
      budget.leaveWhatIsDue(givenEndNanos);
      return false;
    } else if (!budget.allowsInstant(givenEndNanos)) {
      return false;
    }
    supervisor.instantIsDue();
    failures.leaveIfEnding();
    budget.takeInstant(lanes.steppedRates());
    return true;
  }

  private void beginInstant() {
    inTick = lanes.beginInstant(grids.main().perSecond());
    position.beginInstant(inTick);
    runsHooks = play.supervisor().instantBegins(inTick);
    if (inTick && !play.supervisor().givesInputs(position.tick())) {
      play.inputs.collect(position.tick());
    }
    if (inTick && runsHooks) {
      // A timer that this tick sets runs in a later one.
      long earlierTimers = play.played.timers().count();
      deliverInputs();
      runTimers(earlierTimers);
    }
    clocks.beginUpdates(lanes.steppedRates());
  }

  private void deliverInputs() {
    Object input;
    while (!failures.isEnding() && (input = play.inputs.nextDue()) != null) {
      try {
        hooks.runInput(input);
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
  }

  private void runTimers(long count) {
    Runnable task;
    while (count > 0
        && !failures.isEnding()
        && (task = play.played.timers().takeDue(count)) != null) {
      failures.attempt(task);
    }
  }

  /** Moves to the next step of the instant under way; if there is none, ends the instant. */
  private boolean nextStepOfInstant() {
    if (!position.isInInstant()) {
      return false;
    } else if (runsHooks && lanes.advance()) {
      return true;
    }
    endInstant();
    return false;
  }

  private void endInstant() {
    endHookIfSupervised();
    long tick = position.tick();
    boolean isNewTick = inTick && !play.supervisor().isRerun();
    if (inTick) {
      play.supervisor().tickEnds(tick);
    }
    position.reachNextTick();
    clocks.endUpdates();
    play.scenes.change();
    position.endInstant();
    play.supervisor().instantEnded(inTick);
    runFinalEffects(finalEffects);
    if (!forgottenEffects.isEmpty() && !play.supervisor().isRerun()) {
      runFinalEffects(forgottenEffects);
    }
    if (isNewTick) {
      play.listeners.tickEnded(tick);
    }
  }

  void whenFinal(Runnable effect) {
    if (!play.supervisor().holdsBack(effect)) {
      finalEffects.add(effect);
    }
  }

  void whenForgotten(Runnable effect) {
    if (play.supervisor().holdsUntilForgotten(effect)) {
      return;
    } else if (play.isInStep() || !forgottenEffects.isEmpty()) {
      forgottenEffects.add(effect);
    } else {
      effect.run();
    }
  }

  /** Takes an effect that nothing can undo any more, to run after the next instant or frame. */
  public void releaseForgotten(Runnable effect) {
    forgottenEffects.add(effect);
  }

  /** Like stop hooks, these free what the game holds, so they run even after a failure. */
  void runLastForgottenEffects() {
    while (!forgottenEffects.isEmpty()) {
      failures.attempt(forgottenEffects.remove());
    }
  }

  public boolean isInFinalEffect() {
    return inFinalEffect;
  }

  /** Runs and removes the effects that have waited for their instant to be final. */
  public void runFinalEffects(Queue<Runnable> effects) {
    inFinalEffect = true;
    while (!effects.isEmpty() && !failures.isEnding()) {
      failures.attempt(effects.remove());
    }
    inFinalEffect = false;
  }

  /** Goes on after generated code threw. One rate's failure costs no other rate its step. */
  void recover() {
    if (position.isInInstant()) {
      lanes.skipRestOfRate();
    }
    budget.endCatchUp();
    budget.leaveWhatIsDue(play.supervisor().givenEndNanos());
    finishInstant();
  }

  /** Runs the next instant at once, at no cost in game time. */
  public void runUnpaced(double measuredEndNanos) {
    grids.takeInstant(measuredEndNanos, lanes.steppedRates());
    beginInstant();
    finishInstant();
  }

  private void finishInstant() {
    while (!failures.isEnding() && nextStepOfInstant()) {
      try {
        hooks.runStep();
      } catch (Throwable thrown) {
        failures.handle(thrown);
        lanes.skipRestOfRate();
      }
    }
  }

  /**
   * Takes note of a stop, from any thread. A step's stop is the last step, as in a replay, even if
   * another stop came before the frame.
   *
   * @return whether the loop is to end now
   */
  public boolean stopAsked() {
    if (play.isInStep() || (play.lifecycle.isOwnedHere() && inFinalEffect)) {
      budget.allowNoMore();
      stoppedByStep = true;
      return !play.supervisor().holdsStop();
    }
    return true;
  }

  /**
   * Returns whether a step or one of its effects has stopped the loop, which no step may follow.
   */
  public boolean isStoppedByStep() {
    return stoppedByStep;
  }

  /**
   * Takes no more inputs, and delivers those for the next tick to a game that is ready for them.
   */
  void end(boolean isReady) {
    Inputs inputs = play.inputs;
    boolean isFit = isReady && !failures.isEnding();
    if (isFit) {
      // A hook that called System.exit may have left some of its tick's.
      deliverInputs();
    }
    if (!inputs.isClosed()) {
      inputs.close();
      if (!play.supervisor().givesLastInputs(grids.nextTick(), isFit) && isFit) {
        inputs.collect(grids.nextTick());
      }
      inputs.dropWaiting();
    }
    if (!isFit) {
      inputs.dropDue();
    }
    deliverInputs();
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
