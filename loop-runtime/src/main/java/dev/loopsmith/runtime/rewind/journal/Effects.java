package dev.loopsmith.runtime.rewind.journal;

/**
 * Keeps an instant that is run again from repeating what does not go back: effects, calls of the
 * controls and exceptions. For the loop's thread.
 */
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

  private volatile Run run = Run.FIRST;
  private boolean remembersKeys;
  private boolean inEffect;
  private boolean muted;
  private boolean hasMutedAny;

  // Of the instant under way, or else the last.
  private TickEffects tick = new TickEffects();
  private boolean isLent;
  private boolean isPredicted;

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

  /** A trial has the keys of the run before it, so it does not call this. */
  public void beginInstant() {
    if (remembersKeys && !isLent) {
      tick.forgetKeys();
    }
  }

  /**
   * Returns whether a step's call of one of the loop's controls is not to count: it has been made
   * before, is past, or will be made again in the tick's final run.
   */
  public boolean ignoresControl() {
    if (inEffect) {
      return false;
    }
    tick.needsFinalRun |= isPredicted;
    return isPredicted || run == Run.TRIAL || run == Run.PASSING;
  }

  public void once(Object key, Runnable effect) {
    if (run == Run.PASSING || tick.isSilent || tick.hadInEarlierRun(key, run == Run.TRIAL)) {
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

  /** Keeps a prediction's effect for its final run, and drops a trial's. */
  public boolean holdsBack(Runnable effect) {
    if (isPredicted) {
      tick.finals.add(effect);
    }
    return isPredicted || run == Run.TRIAL;
  }

  public void endInstant(boolean wasTick) {
    // An effect that stops the loop must come before the tick, as it would have on time.
    tick.needsFinalRun |= isPredicted && !wasTick && !tick.finals.isEmpty();
    isPredicted = false;
  }

  /** Has exceptions dropped, while a step is only predicted, or run again to be compared. */
  public void setMuted(boolean nowMuted) {
    muted = nowMuted;
    hasMutedAny = false;
  }

  /** Only what may come of the game's state, and leaves the JVM as it was, can be dropped. */
  public boolean mutes(Throwable thrown) {
    boolean drops =
        muted
            && (thrown instanceof Exception
                || thrown instanceof AssertionError
                || thrown instanceof StackOverflowError);
    hasMutedAny |= drops;
    return drops;
  }

  /** Returns whether any has been dropped since {@link #setMuted}. */
  public boolean hasMutedAny() {
    return hasMutedAny;
  }
}
