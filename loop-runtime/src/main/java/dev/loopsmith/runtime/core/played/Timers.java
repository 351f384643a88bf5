package dev.loopsmith.runtime.core.played;

import dev.loopsmith.runtime.core.life.Lifecycle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The timers of a loop and of its parts, in one order. It is the lock of them and their clocks. */
public final class Timers implements Saved {
  private final Lifecycle lifecycle;
  private final TimerSet ofLoop;

  /** Those that have had a timer. */
  private final List<TimerSet> sets = new ArrayList<>(0);

  private volatile long everSet;

  Timers(TimerSet.Now now, Lifecycle lifecycle) {
    this.lifecycle = lifecycle;
    ofLoop = new TimerSet(this, now);
  }

  public TimerSet ofLoop() {
    return ofLoop;
  }

  /** Returns how many timers have been set so far. */
  public long count() {
    return everSet;
  }

  void checkCancel() {
    lifecycle.supervisor().checkChange("A timer", "was cancelled");
  }

  synchronized long nextNumber() {
    return everSet++;
  }

  boolean watches(TimerSet set) {
    return sets.contains(set);
  }

  void watch(TimerSet set) {
    sets.add(set);
  }

  void forget(TimerSet set) {
    sets.remove(set);
  }

  /** Returns the task of the next timer that is due, among so many that were set first. */
  public synchronized @Nullable Runnable takeDue(long count) {
    TimerSet.Timer first = null;
    for (int i = 0; i < sets.size(); i++) {
      TimerSet.Timer due = sets.get(i).due(count);
      if (due != null && (first == null || due.fellDueBefore(first))) {
        first = due;
      }
    }
    return first == null ? null : first.fire();
  }

  @Override
  public void transfer(Slots slots) {
    slots.follow(ofLoop);
    slots.follow(sets);
    everSet = slots.whole(everSet);
  }
}
