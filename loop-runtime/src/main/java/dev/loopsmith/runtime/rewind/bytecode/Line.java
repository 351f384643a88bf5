package dev.loopsmith.runtime.rewind.bytecode;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line of source. It keeps no class file alive. */
public final class Line {
  /** What Kotlin says of lines that it has inlined: the call's line, and the numbers they got. */
  private static final Pattern INLINED =
      Pattern.compile("(?m)^(\\d{1,6})#\\d+(?:,(\\d{1,4}))?:(\\d{1,6})(?:,(\\d{1,4}))?$");

  private final String location;
  private final String text;

  /** Takes 0 for a number that is not known. */
  public Line(MethodInfo method, int number) {
    String file = method.owner.sourceFile;
    int line = inOwnFile(method.owner.sourceMap, number);
    String place = (file == null ? "Unknown Source" : file) + (line > 0 ? ":" + line : "");
    // A shrinker gives all files one name, and its mapping turns a stack's line back.
    boolean isKnown = file != null && file.indexOf('.') > 0 && line > 0;
    location = isKnown ? place : "";
    text = isKnown ? place : method.owner.javaName() + "." + method.name + "(" + place + ")";
  }

  private static int inOwnFile(@Nullable String map, int number) {
    int calls = map == null ? -1 : map.indexOf("*S KotlinDebug");
    if (map != null && calls >= 0) {
      for (Matcher range = INLINED.matcher(map.substring(calls)); range.find(); ) {
        int first = Integer.parseInt(range.group(3));
        if (number >= first && number < first + orOne(range.group(2)) * orOne(range.group(4))) {
          return Integer.parseInt(range.group(1));
        }
      }
    }
    return number;
  }

  private static int orOne(@Nullable String count) {
    return count == null ? 1 : Integer.parseInt(count);
  }

  /** Returns as in {@code Boss.java:134}, or an empty text if the class file does not say. */
  public String location() {
    return location;
  }

  /** Returns the location, or else the method as a stack trace has it. */
  @Override
  public String toString() {
    return text;
  }
}
