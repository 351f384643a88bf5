package dev.loopsmith.runtime.core.played;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The clocks of a game's parts. While none is paused or slowed, a hook's call costs one check here.
 *
 * <p>A tick counts for a part as things stood when its update's turn came, so that its time is the
 * sum of its deltas. Turns are not watched until something changes. That is enough: if none comes
 * for a part after the change, it has had its own.
 */
public final class PartClocks implements Saved {
  /** Also the lock. Only {@link #find} is for other threads than the loop's. */
  private final Timers timers;

  private final int rates;
  private final List<PartField> fields;

  private final List<PartClock> all = new ArrayList<>(0);

  /** The same by part. Null until it is needed, and out of date after a restore. */
  private @Nullable IdentityHashMap<Object, PartClock> byPart;

  private boolean isIndexed;
  private final List<PartClock> running = new ArrayList<>(0);
  private boolean plain = true;
  private boolean everChanged;
  private volatile boolean anyUnstarted;
  private boolean updating;

  PartClocks(Timers timers, int rates, List<PartField> fields) {
    this.timers = timers;
    this.rates = rates;
    this.fields = fields;
  }

  /** Returns the clock of a part that runs, or that a field has been assigned; else null. */
  public @Nullable PartClock find(Object part) {
    synchronized (timers) {
      PartClock clock = byPart().get(part);
      if (clock != null || !isInAField(part)) {
        return clock;
      }
      anyUnstarted = true;
      return clockOf(part);
    }
  }

  private IdentityHashMap<Object, PartClock> byPart() {
    if (byPart == null) {
      byPart = new IdentityHashMap<>(2);
    }
    if (!isIndexed) {
      isIndexed = true;
      byPart.clear();
      for (int i = 0; i < all.size(); i++) {
        byPart.put(all.get(i).part(), all.get(i));
      }
    }
    return byPart;
  }

  private PartClock clockOf(Object part) {
    PartClock clock = byPart().get(part);
    if (clock == null) {
      clock = new PartClock(this, timers, part);
      byPart().put(part, clock);
      all.add(clock);
    }
    return clock;
  }

  boolean isAssigned(Object part) {
    for (int i = 1; i < fields.size(); i++) {
      if (fields.get(i).destined() == part) {
        return true;
      }
    }
    return false;
  }

  /** Unlike {@link #isAssigned}, it counts the fields of owners that are on their way out. */
  private boolean isInAField(Object part) {
    for (int i = 1; i < fields.size(); i++) {
      if (fields.get(i).assigned() == part) {
        return true;
      }
    }
    return isAssigned(part);
  }

  /** Returns whether an instant's updates are under way, and not its inputs or timers. */
  public boolean isUpdating() {
    return updating;
  }

  public boolean arePlain() {
    return plain;
  }

  /** Returns whether a running part gets an input, or a step of this rate. */
  public boolean takeTurn(Object part, int rate) {
    synchronized (timers) {
      PartClock clock = clockOf(part);
      if (updating) {
        clock.step(rate);
      }
      return !clock.isHeld();
    }
  }

  public double speedOf(Object part) {
    synchronized (timers) {
      return clockOf(part).speed();
    }
  }

  /** Returns how many whole units a part gets for the step under way on a rate's grid. */
  public long whole(Object part, int rate, Grid grid, TimeUnit unit) {
    if (!everChanged) {
      return grid.whole(unit);
    }
    synchronized (timers) {
      return clockOf(part).whole(rate, grid, unit);
    }
  }

  public boolean isStill(Object part) {
    synchronized (timers) {
      return clockOf(part).isStill(Grids.MAIN_RATE);
    }
  }

  /** Takes note that the updates of these rates are next, after any inputs and timers. */
  public void beginUpdates(boolean[] stepped) {
    updating = true;
    if (!plain) {
      for (int rate = 0; rate < rates; rate++) {
        if (stepped[rate]) {
          stepAll(rate);
        }
      }
    }
  }

  private void stepAll(int rate) {
    synchronized (timers) {
      for (int i = 0; i < running.size(); i++) {
        running.get(i).step(rate);
      }
    }
  }

  /** Takes note that an instant's updates are over, and that the loop has moved past it. */
  public void endUpdates() {
    updating = false;
    if (anyUnstarted) {
      sweep();
    }
    if (!plain) {
      synchronized (timers) {
        settle();
      }
    }
  }

  private void settle() {
    plain = true;
    for (int i = 0; i < running.size(); i++) {
      if (!updating) {
        running.get(i).count();
      }
      plain &= running.get(i).isPlain();
    }
    everChanged |= !plain;
  }

  void begin(Object part) {
    synchronized (timers) {
      if (clockOf(part).hasEnded()) {
        forget(part);
      }
      PartClock clock = clockOf(part);
      if (!clock.isRunning()) {
        clock.begin();
        running.add(clock);
      }
    }
  }

  /** The clock can still be found until {@link #sweep}, for the stop hooks of the part's owners. */
  void end(Object part) {
    synchronized (timers) {
      PartClock clock = all.isEmpty() ? null : byPart().get(part);
      if (clock != null) {
        running.remove(clock);
        clock.end();
      }
    }
  }

  /** Forgets the clocks of parts that have stopped, or were replaced before they could start. */
  void sweep() {
    synchronized (timers) {
      for (int i = all.size() - 1; i >= 0; i--) {
        PartClock clock = all.get(i);
        if (clock.hasEnded() || (!clock.isRunning() && !isAssigned(clock.part()))) {
          end(clock.part());
          forget(clock.part());
        }
      }
      anyUnstarted = all.size() > running.size();
    }
  }

  private void forget(Object part) {
    all.remove(byPart().remove(part));
  }

  /**
   * Works out each part's pace. One that is in two fields stands if either owner does, and has the
   * speed of the first.
   */
  void refresh() {
    synchronized (timers) {
      for (int i = 1; i < fields.size(); i++) {
        PartField field = fields.get(i);
        Object part = field.running();
        field.setPace(part == null ? null : clockOf(part));
      }
      for (int i = fields.size() - 1; i > 0; i--) {
        passOn(fields.get(i), false);
      }
      for (int i = 1; i < fields.size(); i++) {
        passOn(fields.get(i), true);
      }
      settle();
    }
  }

  private void passOn(PartField field, boolean onlyIfHeld) {
    Object part = field.running();
    if (part != null && (field.isHeld() || !onlyIfHeld)) {
      PartClock clock = clockOf(part);
      clock.setPace(field.isHeld(), onlyIfHeld ? clock.speed() : field.speed(), rates);
    }
  }

  @Override
  public void transfer(Slots slots) {
    slots.follow(all);
    slots.follow(running);
    plain = slots.flag(plain);
    anyUnstarted = slots.flag(anyUnstarted);
    if (slots.isRestoring()) {
      isIndexed = false;
    }
  }
}
