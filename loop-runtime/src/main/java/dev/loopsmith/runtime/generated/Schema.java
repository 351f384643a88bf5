package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.rewind.format.GameTypes;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes the description of a game's inputs and checksums. Types are known by their names in source,
 * and the primitives, their boxes and {@code java.lang.String} need no describing.
 */
public final class Schema {
  /** Reads a checksum's member. */
  public interface Reading {
    /** Returns its value, or null if its part is not there. */
    @Nullable Object get() throws Throwable;
  }

  private final GameTypes types;

  Schema(GameTypes types) {
    this.types = types;
  }

  /** Describes an enum. */
  public <E extends Enum<E>> void enumType(String name, Class<E> type, E[] constants) {
    types.addEnum(name, type, constants);
  }

  /** Starts to describe a record. */
  public <T> LoopRecord<T> recordOf(String name, Class<T> type) {
    return new LoopRecord<>(types, name, type);
  }

  /** Describes a sealed type by the names of its subtypes. */
  public void sealedType(String name, Class<?> type, String... subtypes) {
    types.addSealed(name, type, subtypes);
  }

  /** Describes a {@code java.util.List}. */
  public void listType(String name, String element) {
    types.addList(name, element);
  }

  /** Describes an array of elements of this type. */
  public <T> void arrayOf(String element, Class<T> type, IntFunction<T> maker) {
    types.addArray(element, type, maker);
  }

  /** Says that a hook takes inputs of this type. */
  public void input(String type) {
    types.addInput(type);
  }

  /** Says why the inputs of some hook cannot be recorded. */
  public void unrecordable(String reason) {
    types.addUnrecordable(reason);
  }

  /** Describes a member that is marked as a checksum. */
  public void checksum(String member, String type, Reading reading) {
    types.addMember(member, type, reading::get);
  }
}
