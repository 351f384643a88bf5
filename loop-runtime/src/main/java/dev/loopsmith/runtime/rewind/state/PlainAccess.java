package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.core.platform.Facilities;
import dev.loopsmith.runtime.core.platform.ScriptObjects;
import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.contents.SlotBuffer;
import dev.loopsmith.runtime.rewind.types.FieldLists;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Reaches fields one at a time by reflection, which works on every platform. */
final class PlainAccess implements Fields.Access {
  /** Reads a primitive that is neither a {@code boolean} nor a {@code long}. */
  private interface Getter {
    double get(Field field, Object object) throws IllegalAccessException;
  }

  /** A browser's fields give only boxes. Elsewhere a tick is spared that garbage. */
  private static final Getter GETTER =
      Facilities.<Getter>either(() -> PlainAccess::withNoBox, () -> PlainAccess::unboxed);

  private final Field[] ofNumbers;
  private final Primitive[] primitives;
  private final Field[] ofReferences;

  PlainAccess(Field[] ofNumbers, Primitive[] primitives, Field[] ofReferences) {
    this.ofNumbers = ofNumbers;
    this.primitives = primitives;
    this.ofReferences = ofReferences;
  }

  private static double withNoBox(Field field, Object object) throws IllegalAccessException {
    return field.getType() == float.class
        ? Primitive.widen(field.getFloat(object))
        : field.getDouble(object);
  }

  private static double unboxed(Field field, Object object) throws IllegalAccessException {
    Object box = field.get(object);
    return box instanceof Character ? (Character) box : ((Number) box).doubleValue();
  }

  @Override
  public void read(Object object, double[] numbers, @Nullable Object[] references)
      throws IllegalAccessException {
    for (int slot = 0; slot < ofNumbers.length; slot += primitives[slot].width()) {
      Field field = ofNumbers[slot];
      if (primitives[slot] == Primitive.LONG) {
        long whole = (Long) field.get(object);
        numbers[slot] = SlotBuffer.upperHalf(whole);
        numbers[slot + 1] = SlotBuffer.lowerHalf(whole);
      } else if (primitives[slot] == Primitive.BOOLEAN) {
        numbers[slot] = (Boolean) field.get(object) ? 1 : 0;
      } else {
        numbers[slot] = GETTER.get(field, object);
      }
    }
    for (int slot = 0; slot < ofReferences.length; slot++) {
      references[slot] = ScriptObjects.wrapped(ofReferences[slot].get(object));
    }
  }

  @Override
  public void write(Object object, double[] numbers, @Nullable Object[] references)
      throws IllegalAccessException {
    for (int slot = 0; slot < ofNumbers.length; slot += primitives[slot].width()) {
      if (!FieldLists.isFinal(ofNumbers[slot])) {
        ofNumbers[slot].set(object, boxed(numbers, slot));
      }
    }
    for (int slot = 0; slot < ofReferences.length; slot++) {
      Field field = ofReferences[slot];
      if (!FieldLists.isFinal(field)) {
        field.set(object, ScriptObjects.unwrapped(references[slot], field.getType()));
      }
    }
  }

  private Object boxed(double[] numbers, int slot) {
    double value = numbers[slot];
    switch (primitives[slot]) {
      case BOOLEAN:
        return value != 0;
      case BYTE:
        return (byte) value;
      case SHORT:
        return (short) value;
      case CHAR:
        return (char) value;
      case INT:
        return (int) value;
      case LONG:
        return SlotBuffer.join(value, numbers[slot + 1]);
      case FLOAT:
        return Primitive.narrow(value);
      default:
        return value;
    }
  }
}
