package dev.loopsmith.runtime.journal;

import dev.loopsmith.runtime.played.Told;
import java.util.ArrayList;
import java.util.List;

/**
 * What the played state does not decide: each tick's end and its inputs from outside, and the
 * changes of rate between ticks. Until a place in it is marked, it holds only the latest entry.
 */
public final class TickLog {
  /** Among an entry's inputs, the place of the next that a step sent. */
  public static final Object OWN_INPUT = new Object();

  /** A tick, or a change of rate. */
  public static final class Entry {
    private final List<Object> inputs = new ArrayList<>();
    private long stepsBefore;

    /** For a tick, 0. */
    private double perSecond;

    private double endNanos;

    /** With this tick's inputs. */
    Told told = Told.NOTHING;

    public List<Object> inputs() {
      return inputs;
    }

    double perSecond() {
      return perSecond;
    }
  }

  private final List<Entry> entries = new ArrayList<>();
  private final Entry latest = new Entry();
  private boolean keeping;

  // The loop's place: the next entry, and the instants of other rates since the one before.
  private int place;
  private long steps;

  /** The instants of other rates that have been played since the last entry. */
  private long lastSteps;

  /** Returns whether the loop has gone back, and has not yet caught up. */
  boolean isBehind() {
    return place < entries.size() || steps < lastSteps;
  }

  long steps() {
    return steps;
  }

  /** Counts an instant at which only other rates step. */
  void passStep() {
    if (!isBehind()) {
      lastSteps++;
    }
    steps++;
  }

  Entry addTick(double endNanos) {
    return add(0, endNanos);
  }

  void addRate(double perSecond) {
    add(perSecond, Double.POSITIVE_INFINITY);
  }

  private Entry add(double perSecond, double endNanos) {
    Entry entry = keeping ? new Entry() : latest;
    entry.inputs.clear();
    entry.stepsBefore = steps;
    entry.perSecond = perSecond;
    entry.endNanos = endNanos;
    if (keeping) {
      entries.add(entry);
      place++;
    }
    steps = 0;
    lastSteps = 0;
    return entry;
  }

  /** Returns whether a loop that is behind has come to a change of rate. */
  boolean isAtRate() {
    return place < entries.size()
        && entries.get(place).perSecond > 0
        && entries.get(place).stepsBefore == steps;
  }

  /** Returns where the next tick ended, or infinity if only other rates' steps come next. */
  double tickEndNanos() {
    return place < entries.size() ? entries.get(place).endNanos : Double.POSITIVE_INFINITY;
  }

  /** Moves a loop that is behind past the next entry. */
  Entry pass() {
    steps = 0;
    return entries.get(place++);
  }

  /** Keeps every entry from here on, and returns what goes back to here. */
  Runnable mark() {
    keeping = true;
    int markedPlace = place;
    long markedSteps = steps;
    return () -> {
      place = markedPlace;
      steps = markedSteps;
    };
  }
}
