package dev.loopsmith.runtime.rewind.types;

import org.jspecify.annotations.Nullable;

/** Spells what a state holds, for a message. It calls none of the game's own methods. */
public final class Spelling {
  private static final int LONGEST_VALUE = 80;

  private Spelling() {}

  public static String ofReference(@Nullable Object object) {
    if (object == null) {
      return "null";
    }
    return Types.isValue(object.getClass()) ? ofValue(object) : "a " + ofType(object);
  }

  public static String ofValue(Object value) {
    String text = value instanceof Enum ? ((Enum<?>) value).name() : value.toString();
    if (text.length() > LONGEST_VALUE) {
      text = text.substring(0, LONGEST_VALUE) + "...";
    }
    text = text.replaceAll("\\p{Cntrl}", "?");
    return value instanceof String ? '"' + text + '"' : text;
  }

  public static String ofType(Object object) {
    Class<?> type = object instanceof Statics ? ((Statics) object).type : object.getClass();
    return Types.isLambda(type) ? "lambda" : type.isArray() ? type.getSimpleName() : type.getName();
  }
}
