package dev.loopsmith.internal;

/** What {@code String} lacks on Java 8. */
public final class Text {
  private Text() {}

  /** Removes Unicode white space from both ends, as {@code String.strip()} does. */
  public static String strip(String text) {
    int from = 0;
    int to = text.length();
    while (from < to && Character.isWhitespace(text.charAt(from))) {
      from++;
    }
    while (from < to && Character.isWhitespace(text.charAt(to - 1))) {
      to--;
    }
    return text.substring(from, to);
  }
}
