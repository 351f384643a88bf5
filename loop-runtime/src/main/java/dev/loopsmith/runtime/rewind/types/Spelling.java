package dev.loopsmith.runtime.rewind.types;

import org.jspecify.annotations.Nullable;

/**
 * Spells what a state holds, for a message or for the state's text. It calls none of the game's own
 * methods, and escapes whatever could end a line, command a terminal or hide from a reader.
 */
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
    if (value instanceof String) {
      return between('"', (String) value, '"');
    }
    String text = value instanceof Enum ? ((Enum<?>) value).name() : value.toString();
    return escape(startOf(text), value instanceof Enum) + restOf(text);
  }

  public static String ofType(Object object) {
    Class<?> type = object instanceof Statics ? ((Statics) object).type : StandIn.classOf(object);
    return Types.isLambda(type)
        ? "lambda"
        : ofName(type.isArray() ? type.getSimpleName() : type.getName());
  }

  /** Keeps the letters of a name in any script, for a message. */
  public static String ofName(String name) {
    return escape(name, true);
  }

  /** Keeps only ASCII, since JVMs differ in which characters they know and how they write them. */
  public static String inAscii(String text) {
    return escape(text, false);
  }

  /** Spells a text in ASCII. A long one is cut short, yet stays unlike any other. */
  public static String between(char open, String text, char close) {
    String start = inAscii(startOf(text)).replace(String.valueOf(close), "\\" + close);
    return open + start + close + restOf(text);
  }

  /** Spells a text for a person, who can read any script. It is cut as {@link #between} cuts. */
  public static String readably(String open, String text, String close) {
    StringBuilder spelt = new StringBuilder(open);
    String start = startOf(text);
    for (int index = 0; index < start.length(); ) {
      int point = start.codePointAt(index);
      String one = start.substring(index, index + Character.charCount(point));
      spelt.append(
          one.equals(close) ? "\\" + one : point > '~' && isVisible(point) ? one : inAscii(one));
      index += one.length();
    }
    return spelt + close + restOf(text);
  }

  private static boolean isVisible(int point) {
    int type = Character.getType(point);
    return type != Character.CONTROL
        && type != Character.FORMAT
        && type != Character.SURROGATE
        && type != Character.LINE_SEPARATOR
        && type != Character.PARAGRAPH_SEPARATOR;
  }

  private static String startOf(String text) {
    return text.substring(0, Math.min(text.length(), LONGEST_VALUE));
  }

  private static String restOf(String text) {
    return text.length() <= LONGEST_VALUE
        ? ""
        : "... (" + text.length() + " chars, hash " + ofHash(hashOf(text)) + ")";
  }

  public static long hashOf(String text) {
    long hash = text.length();
    for (int index = 0; index < text.length(); index++) {
      hash = (hash + text.charAt(index)) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 32;
    }
    return hash;
  }

  public static String ofHash(long hash) {
    String digits = Long.toHexString(hash);
    return "0000000000000000".substring(digits.length()) + digits;
  }

  private static String escape(String text, boolean keepsLetters) {
    StringBuilder escaped = new StringBuilder(text.length());
    for (int index = 0; index < text.length(); index++) {
      char unit = text.charAt(index);
      int shortForm = "\\\n\r\t".indexOf(unit);
      if (shortForm >= 0) {
        escaped.append('\\').append("\\nrt".charAt(shortForm));
      } else if ((unit >= ' ' && unit <= '~') || (keepsLetters && Character.isLetter(unit))) {
        escaped.append(unit);
      } else {
        escaped.append("\\u").append(Integer.toHexString(0x10000 | unit), 1, 5);
      }
    }
    return escaped.toString();
  }
}
