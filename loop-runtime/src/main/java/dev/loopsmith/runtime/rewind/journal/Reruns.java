package dev.loopsmith.runtime.rewind.journal;

import dev.loopsmith.runtime.core.life.Supervisor;

/** Runs whole instants apart from a frame's own steps, at no cost in game time. */
public final class Reruns {

  private final Journal journal;
  private final Effects effects;

  public Reruns(Journal journal, Effects effects) {

    this.journal = journal;
    this.effects = effects;
  }

  /**
   * Runs the last instant a second time, on the state from before it. An exception only ends it.
   */
  public void tryLastInstant() {
    effects.setMuted(true);
    try {
      run(Effects.Run.TRIAL, journal.lastEndNanos());
    } finally {
      effects.setMuted(false);
    }
  }

  /** Runs a replay's next instant. */
  public void passInstant() {
    run(Effects.Run.PASSING, journal.givenEndNanos());
  }

  /** Runs the next instant in place of one that rollback has dropped. */
  public void correctInstant() {
    run(Effects.Run.CORRECTION, Supervisor.UNDECIDED);
  }

  private void run(Effects.Run run, double measuredEndNanos) {
    effects.setRun(run);
    try {
      journal.play.stepper.runUnpaced(measuredEndNanos);
    } finally {
      effects.setRun(Effects.Run.FIRST);
    }
  }
}
