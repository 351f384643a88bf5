package dev.loopsmith.runtime.rewind.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes a record, and refuses one whose values land in the wrong components. A loop reads them by
 * name but passes them by place, and Gradle does not compile it again when two of one type change
 * places in another module.
 *
 * <p>Nothing ties the parameters of a final class to its fields, so it must give back the very
 * values that it was given. They are compared as encoded, since it need have no {@code equals}.
 */
final class RecordMaker implements Function<Object[], Object> {
  private final Shape shape;
  private final Function<Object, List<?>> splitter;
  private final GameTypes.Maker constructor;

  /** Encodes a value, given the name of its type. Null for a record. */
  private final @Nullable BiFunction<String, Object, byte[]> encoder;

  private RecordMaker(
      Shape shape,
      Function<Object, List<?>> splitter,
      GameTypes.Maker constructor,
      @Nullable BiFunction<String, Object, byte[]> encoder) {
    this.shape = shape;
    this.splitter = splitter;
    this.constructor = constructor;
    this.encoder = encoder;
  }

  /** Components of different types need no check, since their order is in the constructor's. */
  static Function<Object[], ?> of(
      Shape shape, Function<Object, List<?>> splitter, Function<Object[], ?> constructor) {
    return new HashSet<>(shape.parts).size() == shape.parts.size()
        ? constructor
        : new RecordMaker(shape, splitter, constructor::apply, null);
  }

  static Function<Object[], ?> ofClass(
      Shape shape,
      Function<Object, List<?>> splitter,
      GameTypes.Maker constructor,
      BiFunction<String, Object, byte[]> encoder) {
    return new RecordMaker(shape, splitter, constructor, encoder);
  }

  @Override
  public Object apply(Object[] values) {
    // First, since the constructor may change an array or a list in place.
    List<?> given = comparable(Arrays.asList(values));
    Object made;
    try {
      made = constructor.make(values);
    } catch (Error error) {
      throw error;
    } catch (Throwable refused) {
      throw new IllegalStateException(advice("refuses its recorded values: " + refused), refused);
    }
    List<?> held = comparable(splitter.apply(made));
    for (int place = 0; place < values.length; place++) {
      if (!Objects.deepEquals(held.get(place), given.get(place))) {
        refuseIfAnothers(place, held.get(place), given);
        // In a record, any other difference is the constructor's own doing.
        if (encoder != null) {
          throw new IllegalStateException(
              advice("changes the recorded " + shape.labels.get(place)));
        }
      }
    }
    return made;
  }

  private List<?> comparable(List<?> values) {
    if (encoder == null) {
      return values;
    }
    List<byte[]> encoded = new ArrayList<>();
    for (int place = 0; place < values.size(); place++) {
      encoded.add(encoder.apply(shape.parts.get(place), values.get(place)));
    }
    return encoded;
  }

  private void refuseIfAnothers(int place, Object held, List<?> given) {
    for (int other = 0; other < given.size(); other++) {
      if (shape.parts.get(other).equals(shape.parts.get(place))
          && Objects.deepEquals(held, given.get(other))) {
        throw new IllegalStateException(
            advice(
                "puts the recorded " + shape.labels.get(other) + " in " + shape.labels.get(place)));
      }
    }
  }

  private String advice(String fault) {
    if (encoder != null) {
      return "The class "
          + shape.name
          + " "
          + fault
          + ". Its constructor must take "
          + shape.labels
          + " in that order, and each must read back unchanged: move any conversion to a static method. If its order is another, compile it with -parameters, rebuild the game and record again";
    }
    return "The record "
        + shape.name
        + " "
        + fault
        + ". If its components are no longer in the order "
        + shape.labels
        + ", the loop is out of date: clean and rebuild the game";
  }
}
