package dev.loopsmith.runtime.core.played;

import dev.loopsmith.runtime.core.life.Failures;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Starts and stops the game and its parts. A part runs for as long as any field has it, so moving
 * it calls no hook. Only the thread that owns the loop calls this.
 */
public final class RunningParts implements Saved {
  /** What has been done for one running object, and what is still to do. */
  private static final class Life implements Saved {
    final Object part;
    final List<String> started = new ArrayList<>();
    final Map<String, PartField.Hook> stops = new LinkedHashMap<>();

    Life(Object part) {
      this.part = part;
    }

    @Override
    public void transfer(Slots slots) {
      slots.keep(part);
      slots.follow(started);
      slots.follow(stops);
    }
  }

  private final Failures failures;

  /** The game first. It is empty if the game has no parts. */
  private final List<PartField> fields = new ArrayList<>();

  private final List<Life> lives = new ArrayList<>();
  private final PartClocks clocks;
  private boolean ending;

  RunningParts(Timers timers, int rates, Failures failures) {
    this.failures = failures;
    clocks = new PartClocks(timers, rates, fields);
  }

  public PartClocks clocks() {
    return clocks;
  }

  /** Returns whether a part's field could hold it, as it would a scene that waits for its turn. */
  public boolean couldBeSaved(Object object) {
    return fields.stream().anyMatch(field -> field.couldSave(object));
  }

  public boolean isUnsaved(Object object) {
    for (int i = 1; i < fields.size(); i++) {
      if (fields.get(i).holdsUnsaved(object)) {
        return true;
      }
    }
    return false;
  }

  /** Returns how many fields there are for {@link #runningIn}. */
  public int fieldCount() {
    return fields.size();
  }

  /** Returns the part that runs in a field, even if it is paused. */
  public @Nullable Object runningIn(int field) {
    return fields.get(field).running();
  }

  public PartField addGame(Object game) {
    return PartField.ofGame(game, fields);
  }

  /** Returns whether a field holds something else than the part that runs there. */
  public boolean isAnyReplaced() {
    for (int i = 0; i < fields.size(); i++) {
      if (fields.get(i).running() != fields.get(i).assigned()) {
        return true;
      }
    }
    return false;
  }

  /**
   * Starts whatever has been assigned to a field, the game at first, and stops what it replaced.
   */
  public void change() {
    for (PartField field : fields) {
      if (field.running() != field.assigned() && !failures.isEnding()) {
        stop(field);
        start(field);
      }
    }
    stopStrays();
    clocks.sweep();
    clocks.refresh();
  }

  /** Stops everything. After a hook that never returned, a second call goes on with the next. */
  public void stopAll() {
    ending = true;
    if (!fields.isEmpty()) {
      stop(fields.get(0));
    }
    stopStrays();
  }

  private void start(PartField field) {
    Object part = failures.isEnding() ? null : field.assigned();
    field.setRunning(part);
    if (part == null) {
      return;
    }
    Life life = lifeOf(part);
    if (field != fields.get(0)) {
      clocks.begin(part);
    }
    for (Object member : field.members()) {
      if (member instanceof PartField.Hook && !((PartField.Hook) member).starts) {
        life.stops.putIfAbsent(((PartField.Hook) member).signature, (PartField.Hook) member);
      }
    }
    for (Object member : field.members()) {
      if (member instanceof PartField) {
        start((PartField) member);
      } else {
        PartField.Hook hook = (PartField.Hook) member;
        if (hook.starts && !failures.isEnding() && !life.started.contains(hook.signature)) {
          life.started.add(hook.signature);
          call(hook, part);
        }
      }
    }
  }

  private void stop(PartField field) {
    Object part = field.running();
    if (part == null) {
      return;
    }
    Life life = isKept(part, field) ? null : lifeOf(part);
    for (Object member : field.members()) {
      if (member instanceof PartField) {
        stop((PartField) member);
      } else if (life != null && !((PartField.Hook) member).starts) {
        callStop(life, ((PartField.Hook) member).signature);
      }
    }
    if (life != null) {
      end(life);
    }
    field.setRunning(null);
  }

  /** Returns whether another field than this has the part, or is about to. */
  private boolean isKept(Object part, PartField leaving) {
    for (PartField field : fields) {
      if (field != leaving && (field.running() == part || (!ending && field.destined() == part))) {
        return true;
      }
    }
    return false;
  }

  /** Stops the parts that were on their way to a field, and were replaced before they got there. */
  private void stopStrays() {
    Set<@Nullable Object> running = Collections.newSetFromMap(new IdentityHashMap<>());
    for (PartField field : fields) {
      running.add(field.running());
    }
    for (Life life : new ArrayList<>(lives)) {
      if (!running.contains(life.part)) {
        end(life);
      }
    }
  }

  /** Calls the stop hooks that are left, which the types of earlier fields had. */
  private void end(Life life) {
    while (!life.stops.isEmpty()) {
      callStop(life, life.stops.keySet().iterator().next());
    }
    lives.remove(life);
    clocks.end(life.part);
  }

  private void callStop(Life life, String signature) {
    PartField.Hook hook = life.stops.remove(signature);
    if (hook != null) {
      call(hook, life.part);
    }
  }

  private void call(PartField.Hook hook, Object part) {
    try {
      hook.call.on(part);
    } catch (Throwable thrown) {
      failures.handle(thrown);
    }
  }

  private Life lifeOf(Object part) {
    for (Life life : lives) {
      if (life.part == part) {
        return life;
      }
    }
    lives.add(new Life(part));
    return lives.get(lives.size() - 1);
  }

  @Override
  public void transfer(Slots slots) {
    slots.follow(fields);
    slots.follow(lives);
    slots.follow(clocks);
  }
}
