package dev.loopsmith.match;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/**
 * Lists the first lines in which the texts of two states differ. The other's may be a stranger's.
 */
final class Differences {
  private static final int MOST_LISTED = 10;
  private static final int MOST_LINES = 500_000;
  private static final int LONGEST_PART = 200;
  private static final String ABSENT = "absent";

  private Differences() {}

  static String between(String ours, String theirs, String other) {
    Map<String, String> here = valuesIn(ours);
    Map<String, String> there = valuesIn(theirs);
    Set<String> paths = new LinkedHashSet<>(here.keySet());
    paths.addAll(there.keySet());
    StringBuilder list = new StringBuilder();
    int count = 0;
    for (String path : paths) {
      String mine = here.getOrDefault(path, ABSENT);
      String others = there.getOrDefault(path, ABSENT);
      if (!mine.equals(others) && count++ < MOST_LISTED) {
        list.append("\n  ").append(printable(path)).append(" is ").append(printable(mine));
        list.append(" here, and ").append(printable(others)).append(" for ").append(other);
      }
    }
    return count > MOST_LISTED
        ? list + "\n  and " + (count - MOST_LISTED) + " more"
        : list.toString();
  }

  private static Map<String, String> valuesIn(String text) {
    Map<String, String> values = new LinkedHashMap<>();
    new BufferedReader(new StringReader(text))
        .lines()
        .limit(MOST_LINES)
        .forEach(
            line -> {
              int sign = line.lastIndexOf(" = ");
              if (sign > 0) {
                values.put(line.substring(0, sign), line.substring(sign + 3));
              }
            });
    return values;
  }

  private static String printable(String part) {
    return part.substring(0, Math.min(part.length(), LONGEST_PART)).replaceAll("[^ -~]", "?");
  }
}
