package dev.loopsmith.runtime.generated;

import dev.loopsmith.runtime.rewind.format.GameTypes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Takes the components of a record or a final class in order, and then its constructor. Each
 * primitive has a method of its own, so that hashing it boxes nothing.
 *
 * @param <T> the record's class
 */
public final class LoopRecord<T> {
  /** Calls the constructor of a final class. */
  public interface Maker {
    /** Takes a value for each component. */
    Object make(Object[] values) throws Throwable;
  }

  private final GameTypes types;
  private final String name;
  private final Class<T> type;
  private final List<String> typesAndLabels = new ArrayList<>();
  private final List<Function<Object, ?>> getters = new ArrayList<>();
  private final List<@Nullable ToLongFunction<Object>> bits = new ArrayList<>();

  LoopRecord(GameTypes types, String name, Class<T> type) {
    this.types = types;
    this.name = name;
    this.type = type;
  }

  /** Adds a component that is no primitive, given the name of its type. */
  public LoopRecord<T> with(String label, String typeName, Function<T, ?> getter) {
    return add(label, typeName, getter, null);
  }

  /** Adds a {@code boolean} component. */
  public LoopRecord<T> withBoolean(String label, Predicate<T> getter) {
    return add(label, "boolean", getter::test, value -> getter.test(value) ? 1 : 0);
  }

  /** Adds a {@code byte} component. */
  public LoopRecord<T> withByte(String label, ToIntFunction<T> getter) {
    return add(label, "byte", value -> (byte) getter.applyAsInt(value), getter::applyAsInt);
  }

  /** Adds a {@code short} component. */
  public LoopRecord<T> withShort(String label, ToIntFunction<T> getter) {
    return add(label, "short", value -> (short) getter.applyAsInt(value), getter::applyAsInt);
  }

  /** Adds a {@code char} component. */
  public LoopRecord<T> withChar(String label, ToIntFunction<T> getter) {
    return add(label, "char", value -> (char) getter.applyAsInt(value), getter::applyAsInt);
  }

  /** Adds an {@code int} component. */
  public LoopRecord<T> withInt(String label, ToIntFunction<T> getter) {
    return add(label, "int", getter::applyAsInt, getter::applyAsInt);
  }

  /** Adds a {@code long} component. */
  public LoopRecord<T> withLong(String label, ToLongFunction<T> getter) {
    return add(label, "long", getter::applyAsLong, getter);
  }

  /** Adds a {@code float} component. */
  public LoopRecord<T> withFloat(String label, ToDoubleFunction<T> getter) {
    return add(
        label,
        "float",
        value -> (float) getter.applyAsDouble(value),
        value -> Float.floatToIntBits((float) getter.applyAsDouble(value)));
  }

  /** Adds a {@code double} component. */
  public LoopRecord<T> withDouble(String label, ToDoubleFunction<T> getter) {
    return add(
        label,
        "double",
        getter::applyAsDouble,
        value -> Double.doubleToLongBits(getter.applyAsDouble(value)));
  }

  private LoopRecord<T> add(
      String label, String typeName, Function<T, ?> getter, @Nullable ToLongFunction<T> asBits) {
    typesAndLabels.add(typeName);
    typesAndLabels.add(label);
    getters.add(value -> getter.apply(type.cast(value)));
    bits.add(asBits == null ? null : value -> asBits.applyAsLong(type.cast(value)));
    return this;
  }

  /** Ends the description with the call of the canonical constructor. */
  public void madeBy(Function<Object[], ?> maker) {
    types.addRecord(name, type, typesAndLabels.toArray(new String[0]), getters, bits, maker);
  }

  /** Ends the description of a final class, whose constructor must be seen to keep its values. */
  public void madeAndCheckedBy(Maker maker) {
    types.addClass(name, type, typesAndLabels.toArray(new String[0]), getters, bits, maker::make);
  }
}
