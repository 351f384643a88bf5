package dev.loopsmith.runtime.core.played;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The game itself, or a {@code @LoopPart} field as it is reached from the game. */
public final class PartField implements Saved {
  /** Calls a start or stop hook on a part. */
  public interface Call {
    void on(Object part) throws Throwable;
  }

  /** A start or stop hook. Its signature tells it in a field of another type. */
  static final class Hook implements Saved {
    final boolean starts;
    final String signature;
    final Call call;

    Hook(boolean starts, String signature, Call call) {
      this.starts = starts;
      this.signature = signature;
      this.call = call;
    }

    /** It never changes, and its call leads only to the loop. */
    @Override
    public void transfer(Slots slots) {}
  }

  /** Its hooks and the fields of its own parts, in the order in which they run. */
  private final List<Object> members = new ArrayList<>();

  /** Every field of the game, each ahead of its own. */
  private final List<PartField> all;

  private final @Nullable PartField owner;
  private final Class<?> type;
  private final Function<Object, ? extends @Nullable Object> reader;

  /** Whether what runs here is no part of the game's state. */
  private final boolean unsaved;

  private @Nullable Object running;

  // Of the part that runs here and its owners along this path. Each refresh works them out anew.
  private boolean held;
  private double speed = 1;

  private PartField(
      List<PartField> all,
      @Nullable PartField owner,
      Class<?> type,
      Function<Object, ? extends @Nullable Object> reader,
      boolean unsaved) {
    this.all = all;
    this.owner = owner;
    this.type = type;
    this.reader = reader;
    this.unsaved = unsaved;
    all.add(this);
  }

  static PartField ofGame(Object game, List<PartField> all) {
    return new PartField(all, null, game.getClass(), unused -> game, false);
  }

  public void addHook(boolean starts, String signature, Call call) {
    members.add(new Hook(starts, signature, call));
  }

  /** Adds a field of this one's type. Whatever is inside an unsaved field is unsaved too. */
  public PartField addField(
      Class<?> type, Function<Object, ? extends @Nullable Object> reader, boolean isUnsaved) {
    PartField field = new PartField(all, this, type, reader, unsaved || isUnsaved);
    members.add(field);
    return field;
  }

  boolean holdsUnsaved(Object object) {
    return unsaved && (running == object || destined() == object);
  }

  boolean couldSave(Object object) {
    return !unsaved && type.isInstance(object);
  }

  List<Object> members() {
    return members;
  }

  public @Nullable Object running() {
    return running;
  }

  void setRunning(@Nullable Object part) {
    running = part;
  }

  /** Takes in the clock of the part that runs here. Call it on the owner's field first. */
  void setPace(@Nullable PartClock clock) {
    if (clock != null && owner != null) {
      held = owner.held || clock.isPaused();
      speed = owner.speed * clock.ownSpeed();
    }
  }

  boolean isHeld() {
    return held;
  }

  double speed() {
    return speed;
  }

  /** Returns what the field holds in the owner that is running. */
  @Nullable Object assigned() {
    return readFrom(owner == null ? this : owner.running);
  }

  /** Returns what will run here once every assignment so far has taken effect. */
  @Nullable Object destined() {
    return readFrom(owner == null ? this : owner.destined());
  }

  private @Nullable Object readFrom(@Nullable Object holder) {
    return holder == null ? null : reader.apply(holder);
  }

  @Override
  public void transfer(Slots slots) {
    running = unsaved ? slots.keep(running) : slots.follow(running);
  }
}
