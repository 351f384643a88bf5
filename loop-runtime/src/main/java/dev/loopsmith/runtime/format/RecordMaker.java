package dev.loopsmith.runtime.format;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * Makes a record, and refuses one whose values land in the wrong components. A loop reads them by
 * name but passes them by place, and Gradle does not compile it again when two of one type change
 * places in another module.
 */
final class RecordMaker implements Function<Object[], Object> {
  private final Shape shape;
  private final Function<Object, List<?>> splitter;
  private final Function<Object[], ?> constructor;

  private RecordMaker(
      Shape shape, Function<Object, List<?>> splitter, Function<Object[], ?> constructor) {
    this.shape = shape;
    this.splitter = splitter;
    this.constructor = constructor;
  }

  /** Components of different types need no check, since their order is in the constructor's. */
  static Function<Object[], ?> of(
      Shape shape, Function<Object, List<?>> splitter, Function<Object[], ?> constructor) {
    return new HashSet<>(shape.parts).size() == shape.parts.size()
        ? constructor
        : new RecordMaker(shape, splitter, constructor);
  }

  @Override
  public Object apply(Object[] values) {
    Object made;
    try {
      made = constructor.apply(values);
    } catch (RuntimeException refused) {
      throw new IllegalStateException(advice("refuses its recorded values: " + refused), refused);
    }
    List<?> held = splitter.apply(made);
    for (int place = 0; place < values.length; place++) {
      if (!Objects.deepEquals(held.get(place), values[place])) {
        refuseIfAnothers(place, held.get(place), values);
      }
    }
    return made;
  }

  /** Any other difference is the constructor's own doing. */
  private void refuseIfAnothers(int place, Object held, Object[] values) {
    for (int other = 0; other < values.length; other++) {
      if (shape.parts.get(other).equals(shape.parts.get(place))
          && Objects.deepEquals(held, values[other])) {
        throw new IllegalStateException(
            advice(
                "puts the recorded " + shape.labels.get(other) + " in " + shape.labels.get(place)));
      }
    }
  }

  private String advice(String fault) {
    return "The record "
        + shape.name
        + " "
        + fault
        + ". If its components are no longer in the order "
        + shape.labels
        + ", the loop is out of date: clean and rebuild the game";
  }
}
