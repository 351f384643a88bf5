package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.core.played.PartField;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes the start hooks, the stop hooks and the parts of a game or of a part, in the order in which
 * they run.
 *
 * @param <T> the game's class, or the type of the part's field
 */
@SuppressWarnings("unchecked") // A field's functions are given only what that field held.
public final class LoopOwner<T> {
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

  LoopOwner(PartField field) {
    this.field = field;
  }

  /** Adds an {@code @OnStart} hook. Its signature tells it in a field of another type. */
  public void onStart(String signature, Hook<T> hook) {
    field.addHook(true, signature, owner -> hook.call((T) owner));
  }

  /** Adds an {@code @OnStop} hook. */
  public void onStop(String signature, Hook<T> hook) {
    field.addHook(false, signature, owner -> hook.call((T) owner));
  }

  /** Says that this field is marked {@code @Unsaved}, before anything else is added to it. */
  public LoopOwner<T> unsaved() {
    field.leaveUnsaved();
    return this;
  }

  /**
   * Adds a {@code @LoopPart} field.
   *
   * @param type the class of the field
   * @param assigned reads the field
   * @param running is given the part whose hooks a frame is to call, or null for none
   */
  public <P> LoopOwner<P> part(
      Class<?> type, Function<T, @Nullable P> assigned, Consumer<@Nullable P> running) {
    return new LoopOwner<>(
        field.addField(type, owner -> assigned.apply((T) owner), part -> running.accept((P) part)));
  }
}
