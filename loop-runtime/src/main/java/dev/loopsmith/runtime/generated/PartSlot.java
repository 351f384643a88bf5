package dev.loopsmith.runtime.generated;

import dev.loopsmith.LoopPartTime;
import dev.loopsmith.runtime.core.frame.Play;
import dev.loopsmith.runtime.core.played.PartClocks;
import dev.loopsmith.runtime.core.played.PartField;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@code @LoopPart} field, or the game at the root of those: the part that runs there, and that
 * part's own time. Its start hooks, stop hooks and parts are declared in the order in which they
 * run.
 *
 * @param <T> the type of the field, or the game's class
 */
@SuppressWarnings("unchecked") // A field's functions are given only what that field held.
public final class PartSlot<T> {
  /**
   * Calls one hook.
   *
   * @param <T> the type that has it
   */
  public interface Hook<T> {
    /** Calls it on this object. */
    void call(T owner) throws Throwable;
  }

  private final PartField field;
  private final Play play;
  private final PartClocks clocks;

  PartSlot(PartField field, Play play) {
    this.field = field;
    this.play = play;
    clocks = play.played.parts().clocks();
  }

  /** Declares an {@code @OnStart} hook. Its signature tells it in a field of another type. */
  public void onStart(String signature, Hook<T> hook) {
    field.addHook(true, signature, owner -> hook.call((T) owner));
  }

  /** Like {@link #onStart}, for a hook that is timed as by {@link Meter#beginHook}. */
  public void onTimedStart(String signature, int number, Hook<T> hook) {
    field.addHook(true, signature, owner -> callTimed(number, hook, (T) owner));
  }

  /** Declares an {@code @OnStop} hook. */
  public void onStop(String signature, Hook<T> hook) {
    field.addHook(false, signature, owner -> hook.call((T) owner));
  }

  /** Like {@link #onStop}, for a hook that is timed. */
  public void onTimedStop(String signature, int number, Hook<T> hook) {
    field.addHook(false, signature, owner -> callTimed(number, hook, (T) owner));
  }

  private void callTimed(int number, Hook<T> hook, T owner) throws Throwable {
    play.ledger.hooks().begin(number);
    hook.call(owner);
  }

  /** Declares a {@code @LoopPart} field, given its class and how to read it. */
  public <P> PartSlot<P> part(Class<?> type, Function<T, @Nullable P> reader) {
    return new PartSlot<>(field.addField(type, (Function<Object, ?>) reader, false), play);
  }

  /** Like {@link #part}, for a field that is marked {@code @Unsaved}. */
  public <P> PartSlot<P> unsavedPart(Class<?> type, Function<T, @Nullable P> reader) {
    return new PartSlot<>(field.addField(type, (Function<Object, ?>) reader, true), play);
  }

  /** Returns whether a part has been started here, and not yet stopped. */
  public boolean isRunning() {
    return field.running() != null;
  }

  /** Returns whether a part runs here, and gets the input or the step under way. */
  public boolean takesTurn() {
    return isRunning() && (clocks.arePlain() || clocks.takeTurn(get(), play.stepper.rate()));
  }

  /** Returns the part that runs here. */
  public T get() {
    return (T) Objects.requireNonNull(field.running());
  }

  /** Returns the part's own time. */
  public LoopPartTime time() {
    return play.time.of(get());
  }

  /** Like {@link Timestep#stepSeconds}, at the part's own speed. */
  public double stepSeconds() {
    return play.stepper.grid().seconds() * speed();
  }

  /** Like {@link Timestep#stepIn}, at the part's own speed. */
  public double stepIn(TimeUnit unit) {
    return play.stepper.grid().in(unit) * speed();
  }

  /** Like {@link Timestep#wholeStepIn}, at the part's own speed. */
  public long wholeStepIn(TimeUnit unit) {
    return clocks.whole(get(), play.stepper.rate(), play.stepper.grid(), unit);
  }

  /** Like {@link Timestep#alpha}, but 1 from the part's pause until its next step. */
  public double alpha() {
    return !clocks.arePlain() && clocks.isStill(get()) ? 1 : play.stepper.alpha();
  }

  private double speed() {
    return clocks.arePlain() ? 1 : clocks.speedOf(get());
  }
}
