package dev.loopsmith.runtime.rewind.journal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/** The effects of one tick, and of the steps of other rates before it. For the loop's thread. */
public final class TickEffects {
  /** What a predicted run gave to {@code whenFinal}. */
  public final ArrayDeque<Runnable> finals = new ArrayDeque<>(0);

  /** What a predicted run gave to {@code whenForgotten}. */
  public final ArrayDeque<Runnable> forgettables = new ArrayDeque<>(0);

  /** The keys of the effects that have been run, with those of dropped runs first. */
  final List<Object> keys = new ArrayList<>(0);

  private int keysOfDroppedRuns;

  boolean needsFinalRun;
  boolean isSilent;

  /** Has no run of this tick play a {@code once} effect from now on. */
  public void silence() {
    isSilent = true;
  }

  /** Returns whether a predicted run asked for what only a final one can give. */
  public boolean needsFinalRun() {
    return needsFinalRun;
  }

  /** Drops what a run has asked for, since another takes its place. */
  public void dropRun() {
    finals.clear();
    forgettables.clear();
    needsFinalRun = false;
    keysOfDroppedRuns = keys.size();
  }

  public void forgetKeys() {
    keys.clear();
    isSilent = false;
    keysOfDroppedRuns = 0;
  }

  /** A trial drops no run, but comes after the present one too. */
  boolean hadInEarlierRun(Object key, boolean isTrial) {
    int first = keys.indexOf(key);
    return first >= 0 && (isTrial || first < keysOfDroppedRuns);
  }
}
