package dev.loopsmith.runtime.rewind.view;

import dev.loopsmith.runtime.rewind.contents.Primitive;
import dev.loopsmith.runtime.rewind.state.NumberLines;
import dev.loopsmith.runtime.rewind.types.Decimals;
import dev.loopsmith.runtime.rewind.types.Spelling;
import dev.loopsmith.runtime.rewind.types.Types;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Spells types and values for a person to read. */
final class Texts {
  private Texts() {}

  static String ofType(Class<?> type) {
    if (Types.isLambda(type)) {
      return "lambda";
    }
    Class<?> parent = type.getSuperclass();
    Class<?> named = parent != null && parent.isEnum() ? parent : type;
    String name;
    try {
      name = named.getSimpleName();
    } catch (InternalError | LinkageError oddlyNested) {
      // Java 8 cannot name some classes of Kotlin's and Scala's.
      name = "";
    }
    return Spelling.ofName(
        name.isEmpty() ? named.getName().substring(named.getName().lastIndexOf('.') + 1) : name);
  }

  static String ofPrimitive(Primitive primitive, double first, double second) {
    return primitive == Primitive.CHAR
        ? ofValue((char) first)
        : NumberLines.textOf(primitive, first, second);
  }

  /** Takes null, an enum's constant, or one of the JDK's values, which cannot change. */
  static String ofValue(@Nullable Object value) {
    if (value == null) {
      return "null";
    } else if (value instanceof String) {
      return Spelling.readably("\"", (String) value, "\"");
    } else if (value instanceof Character) {
      return Spelling.readably("'", value.toString(), "'");
    } else if (value instanceof Float) {
      return Decimals.ofFloat((Float) value);
    } else if (value instanceof Double) {
      return Decimals.ofDouble((Double) value);
    }
    return Spelling.readably(
        "", value instanceof Enum ? ((Enum<?>) value).name() : value.toString(), "");
  }

  /** The same for a path, in which values of different types must differ and none may run on. */
  static String ofKey(@Nullable Object key) {
    if (isNumber(key) || key instanceof Boolean) {
      return NumberLines.literalOf(Objects.requireNonNull(key));
    }
    return key == null || key instanceof String || key instanceof Character || key instanceof Enum
        ? ofValue(key)
        : Spelling.readably("<", key.toString(), ">");
  }

  /** Returns whether it is the box of a primitive number. */
  static boolean isNumber(@Nullable Object object) {
    return object instanceof Integer
        || object instanceof Double
        || object instanceof Float
        || object instanceof Long
        || object instanceof Short
        || object instanceof Byte;
  }

  static String ofCount(int count, String one, String many) {
    return count + " " + (count == 1 ? one : many);
  }
}
