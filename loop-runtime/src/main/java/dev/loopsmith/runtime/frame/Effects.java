package dev.loopsmith.runtime.frame;

import dev.loopsmith.runtime.control.Failures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** What steps do that does not go back with the game. For the loop's thread. */
public final class Effects {
  /** Which run of an instant this is. */
  public enum Run {
    FIRST,
    /** To be compared with the first, and then dropped. */
    TRIAL,
    /** On the way to another tick. */
    PASSING
  }

  private final Failures failures;
  private final List<Object> earlierKeys = new ArrayList<>(0);
  private final ArrayDeque<Runnable> finals = new ArrayDeque<>(0);
  private volatile Run run = Run.FIRST;
  private boolean remembersKeys;
  private boolean inEffect;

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

  /**
   * Returns whether the caller's calls of the loop's controls have been made before, or are past.
   */
  boolean isRepeating() {
    return run != Run.FIRST && !inEffect;
  }

  void beginInstant() {
    if (remembersKeys && run != Run.TRIAL) {
      earlierKeys.clear();
    }
  }

  void once(Object key, Runnable effect) {
    if (run == Run.PASSING || (run == Run.TRIAL && earlierKeys.contains(key))) {
      return;
    } else if (remembersKeys && run == Run.FIRST) {
      earlierKeys.add(key);
    }
    boolean wasInEffect = inEffect;
    inEffect = true;
    try {
      effect.run();
    } finally {
      inEffect = wasInEffect;
    }
  }

  void whenFinal(Runnable effect) {
    if (run != Run.TRIAL) {
      finals.add(effect);
    }
  }

  void endInstant() {
    while (!finals.isEmpty() && !failures.isEnding()) {
      try {
        finals.remove().run();
      } catch (Throwable thrown) {
        failures.handle(thrown);
      }
    }
  }
}
