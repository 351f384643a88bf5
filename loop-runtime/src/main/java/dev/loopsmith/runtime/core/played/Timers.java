package dev.loopsmith.runtime.core.played;

import dev.loopsmith.runtime.rewind.state.Saved;
import dev.loopsmith.runtime.rewind.state.Slots;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The timers of a loop and of its parts, in one order. It is the lock of them and their clocks. */
public final class Timers implements Saved {
  private final Agenda ofLoop;

  /** Those that have had a timer. */
  private final List<Agenda> agendas = new ArrayList<>(0);

  private volatile long everSet;
  private volatile Runnable cancelCheck = () -> {};

  Timers(Agenda.Now now) {
    ofLoop = new Agenda(this, now);
  }

  public Agenda ofLoop() {
    return ofLoop;
  }

  /** Returns how many timers have been set so far. */
  public long count() {
    return everSet;
  }

  /** Has a check run before the game cancels a timer. It refuses by throwing. */
  public void setCancelCheck(Runnable check) {
    cancelCheck = check;
  }

  void checkCancel() {
    cancelCheck.run();
  }

  synchronized long nextNumber() {
    return everSet++;
  }

  void watch(Agenda agenda) {
    if (!agendas.contains(agenda)) {
      agendas.add(agenda);
    }
  }

  void forget(Agenda agenda) {
    agendas.remove(agenda);
  }

  /** Returns the task of the next timer that is due, among so many that were set first. */
  public synchronized @Nullable Runnable takeDue(long count) {
    Agenda.Timer first = null;
    for (int i = 0; i < agendas.size(); i++) {
      Agenda.Timer due = agendas.get(i).due(count);
      if (due != null && (first == null || due.fellDueBefore(first))) {
        first = due;
      }
    }
    return first == null ? null : first.fire();
  }

  @Override
  public void transfer(Slots slots) {
    slots.follow(ofLoop);
    slots.follow(agendas);
    everSet = slots.whole(everSet);
  }
}
