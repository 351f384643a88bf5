package dev.loopsmith.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the comments by which a test's game says which of its lines must be named. */
final class MarkedLines {
  private MarkedLines() {}

  /** Returns "Boss.isDead at Boss.java:7" for a line that ends in "// changes Boss.isDead". */
  static List<String> in(Path source, String verb) throws IOException {
    List<String> lines = Files.readAllLines(source);
    List<String> marked = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      String[] halves = lines.get(index).split("// " + verb + " ", -1);
      if (halves.length == 2) {
        marked.add(halves[1] + " at " + source.getFileName() + ":" + (index + 1));
      }
    }
    return marked;
  }

  /** Returns the static fields that a program's output refuses, in the same form. */
  static List<String> refusedIn(String output) {
    return Pattern.compile("\n  (\\S+) is static.*? at (\\S+:\\d+)")
        .matcher(output)
        .results()
        .map(match -> match.group(1) + " at " + match.group(2))
        .toList();
  }
}
