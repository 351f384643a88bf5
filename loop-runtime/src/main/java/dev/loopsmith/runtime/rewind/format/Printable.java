package dev.loopsmith.runtime.rewind.format;

/** Escapes what a file's text could make a terminal or a log do, or hide from a reader. */
public final class Printable {
  private Printable() {}

  /** Keeps the letters and digits of any script, as names have them, and plain ASCII. */
  public static String of(String text) {
    return escape(text, false);
  }

  /** Spells a string in ASCII, so that it reads back exactly. */
  static String quoted(String text) {
    return '"' + escape(text, true) + '"';
  }

  private static String escape(String text, boolean quoted) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean ascii = c >= ' ' && c <= '~';
      if (quoted ? ascii && c != '"' && c != '\\' : ascii || Character.isLetterOrDigit(c)) {
        escaped.append(c);
      } else {
        escaped.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
      }
    }
    return escaped.toString();
  }
}
