package dev.loopsmith.runtime.format;

import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** Ties a shape to the game's class, through functions that generated code gave. */
final class Binding {
  final Shape shape;
  final Class<?> type;

  /** Takes a value apart into a record's components, or the elements of an array or a list. */
  final Function<Object, List<?>> splitter;

  /** Makes a value from those, or an enum's constant from its name. */
  final Function<Object[], ?> maker;

  Binding(
      Shape shape, Class<?> type, Function<Object, List<?>> splitter, Function<Object[], ?> maker) {
    this.shape = shape;
    this.type = type;
    this.splitter = splitter;
    this.maker = maker;
  }

  /** Binds a type that is not made of other values. */
  Binding(Shape shape, Class<?> type) {
    this(shape, type, Collections::singletonList, parts -> parts[0]);
  }
}
