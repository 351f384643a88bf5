package dev.loopsmith.runtime.played;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The timers of a loop and of its parts, in one order. It is the lock of them and their clocks. */
public final class Timers {
  private final Agenda ofLoop;

  /** Those that have had a timer. */
  private final List<Agenda> agendas = new ArrayList<>(0);

  private volatile long everSet;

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

  /** Returns what makes the timers that are pending now pending again, and no others. */
  synchronized Runnable save() {
    List<Agenda> savedAgendas = new ArrayList<>(agendas);
    List<Runnable> saved = new ArrayList<>();
    agendas.forEach(agenda -> agenda.saveTo(saved));
    return () -> restore(savedAgendas, saved);
  }

  private synchronized void restore(List<Agenda> savedAgendas, List<Runnable> saved) {
    agendas.forEach(Agenda::cancelAll);
    agendas.clear();
    agendas.addAll(savedAgendas);
    saved.forEach(Runnable::run);
  }
}
