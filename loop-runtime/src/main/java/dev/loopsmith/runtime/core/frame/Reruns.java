package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.runtime.core.control.Failures;
import dev.loopsmith.runtime.core.journal.Journal;

/** Runs whole instants apart from a frame's own steps, at no cost in game time. */
public final class Reruns {
  private final Play play;
  private final Hooks hooks;
  private final Failures failures;

  public Reruns(Play play) {
    this.play = play;
    hooks = play.hooks();
    failures = play.failures();
  }

  /**
   * Runs the last instant a second time, on the state from before it. An exception only ends it.
   */
  public void tryLastInstant() {
    failures.setMuted(true);
    try {
      run(Effects.Run.TRIAL, play.journal().lastEndNanos());
    } finally {
      failures.setMuted(false);
    }
  }

  /** Runs a replay's next instant. */
  public void passInstant() {
    run(Effects.Run.PASSING, play.journal().measuredEndNanos());
  }

  /** Runs the next instant in place of one that rollback has dropped. */
  public void correctInstant() {
    run(Effects.Run.CORRECTION, Journal.UNDECIDED);
  }

  private void run(Effects.Run run, double measuredEndNanos) {
    Stepper stepper = play.stepper();
    play.effects().setRun(run);
    try {
      stepper.beginUnpaced(measuredEndNanos);
      while (!failures.isEnding() && stepper.nextStepOfInstant()) {
        try {
          hooks.step();
        } catch (Throwable thrown) {
          failures.handle(thrown);
          stepper.skipRestOfRate();
        }
      }
    } finally {
      play.effects().setRun(Effects.Run.FIRST);
    }
  }
}
