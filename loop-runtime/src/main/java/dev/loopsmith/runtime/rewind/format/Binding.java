package dev.loopsmith.runtime.rewind.format;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Ties a shape to the game's class, through functions that generated code gave. */
final class Binding {
  final Shape shape;
  final Class<?> type;

  /** Makes a value from its components or elements, or an enum's constant from its name. */
  final Function<Object[], ?> maker;

  /** Read each of a record's components. */
  final List<Function<Object, ?>> getters;

  /** Read the primitives among those for {@link Scalars#writeBits}; null for the others. */
  final List<@Nullable ToLongFunction<Object>> bits;

  /** Binds a type that is not made of other values. */
  Binding(Shape shape, Class<?> type) {
    this(shape, type, parts -> parts[0]);
  }

  /** Binds an enum, an array or a list. */
  Binding(Shape shape, Class<?> type, Function<Object[], ?> maker) {
    this(shape, type, maker, Collections.emptyList(), Collections.emptyList());
  }

  Binding(
      Shape shape,
      Class<?> type,
      Function<Object[], ?> maker,
      List<Function<Object, ?>> getters,
      List<@Nullable ToLongFunction<Object>> bits) {
    this.shape = shape;
    this.type = type;
    this.maker = maker;

    this.getters = getters;
    this.bits = bits;
  }
}
