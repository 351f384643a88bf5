package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.NumberLines;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** One child of a copied object: how it is reached from there, and what it holds. */
final class Member {
  enum Route {
    FIELD,
    ELEMENT,
    /** The key of a table's entry, which in a set is all of the entry. */
    KEY,
    VALUE,
    /** A place among the references or the numbers of an object's contents. */
    SLOT,
    /** Saved statics or the loop, which are shown among the game's fields. */
    ROOT
  }

  final Route route;

  /** The element's index, the slot or the root's number. */
  final int index;

  /** Null for an element, of which there may be millions. */
  private final @Nullable String step;

  // These are set as it is made.
  @Nullable Field field;
  @Nullable Key key;
  @Nullable Object reference;
  @Nullable Omission omission;
  @Nullable Primitive primitive;
  double first;
  double second;

  Member(Route route, int index, @Nullable String step) {
    this.route = route;
    this.index = index;
    this.step = step;
  }

  String step() {
    return step == null ? NumberLines.stepOf(index, index + 1) : step;
  }

  Member holding(@Nullable Object object) {
    reference = object;
    return this;
  }

  Member omitting(Omission why) {
    omission = why;
    return this;
  }

  Member holdingNumber(Primitive type, double[] numbers, int slot) {
    primitive = type;
    first = numbers[slot];
    second = numbers[slot + type.width() - 1];
    return this;
  }

  Member holdingElement(Primitive type, Object array, int element) {
    int slot = element * type.width();
    primitive = type;
    first = type.get(array, slot);
    second = type.get(array, slot + type.width() - 1);
    return this;
  }
}
