package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.runtime.core.control.Failures;

/** What steps do that does not go back with the game. For the loop's thread. */
public final class Effects {
  /** Which run of an instant this is. */
  public enum Run {
    FIRST,
    /** To be compared with the first, and then dropped. */
    TRIAL,
    /** On the way to another tick. */
    PASSING,
    /** In place of a run that rollback has dropped. */
    CORRECTION
  }

  private final Failures failures;
  private volatile Run run = Run.FIRST;
  private boolean remembersKeys;
  private boolean inEffect;
  private boolean inFinalEffect;

  // Of the instant under way, or else the last.
  private TickEffects tick = new TickEffects();
  private boolean isLent;
  private boolean isPredicted;

  Effects(Failures failures) {
    this.failures = failures;
  }

  /** Says that instants may be run again. */
  public void rememberKeys() {
    remembersKeys = true;
  }

  public Run run() {
    return run;
  }

  void setRun(Run newRun) {
    run = newRun;
  }

  /** Has the next instant's effects noted in a place that outlasts it. */
  public void lend(TickEffects place, boolean predicted) {
    tick = place;
    isLent = true;
    isPredicted = predicted;
  }

  void beginInstant() {
    if (remembersKeys && !isLent && run != Run.TRIAL) {
      tick.forgetKeys();
    }
  }

  /**
   * Returns whether a step's call of one of the loop's controls is not to count: it has been made
   * before, is past, or will be made again in the tick's final run.
   */
  boolean ignoresControl() {
    if (inEffect) {
      return false;
    }
    tick.needsFinalRun |= isPredicted;
    return isPredicted || run == Run.TRIAL || run == Run.PASSING;
  }

  boolean isInFinalEffect() {
    return inFinalEffect;
  }

  void once(Object key, Runnable effect) {
    if (run == Run.PASSING || tick.hadInEarlierRun(key, run == Run.TRIAL)) {
      return;
    }
    boolean wasInEffect = inEffect;
    inEffect = true;
    try {
      effect.run();
    } finally {
      inEffect = wasInEffect;
    }
    // One that threw is tried again, so that every run of the tick ends at the same place.
    if (remembersKeys) {
      tick.keys.add(key);
    }
  }

  void whenFinal(Runnable effect) {
    if (run != Run.TRIAL) {
      tick.finals.add(effect);
    }
  }

  void endInstant(boolean wasTick) {
    if (isPredicted) {
      // An effect that stops the loop must come before the tick, as it would have on time.
      tick.needsFinalRun |= !wasTick && !tick.finals.isEmpty();
      isPredicted = false;
    } else if (!tick.finals.isEmpty() && run != Run.TRIAL) {
      runFinals(tick);
    }
  }

  /** Runs the effects that have waited for a run to be final. */
  public void runFinals(TickEffects ofTick) {
    inFinalEffect = true;
    while (!ofTick.finals.isEmpty() && !failures.isEnding()) {
      try {
        ofTick.finals.remove().run();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
    inFinalEffect = false;
  }
}
