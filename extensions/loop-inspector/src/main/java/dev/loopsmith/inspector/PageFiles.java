package dev.loopsmith.inspector;

import java.io.InputStream;
import java.util.Scanner;
import org.jspecify.annotations.Nullable;

/** The page's own files and the charting library's, from the jar. */
final class PageFiles {
  private static final String OURS = "/dev/loopsmith/inspector/page/";
  private static final String UPLOT = "/META-INF/resources/webjars/uplot/1.6.30/dist/";

  private PageFiles() {}

  /** Returns null if there is no such file. */
  static @Nullable String read(String name) {
    if (!name.matches("(\\w+\\.)+(html|js|css|svg)")) {
      return null;
    }
    InputStream file =
        PageFiles.class.getResourceAsStream((name.startsWith("uPlot.") ? UPLOT : OURS) + name);
    if (file == null) {
      return null;
    }
    try (Scanner text = new Scanner(file, "UTF-8")) {
      return text.useDelimiter("\\A").next();
    }
  }

  static String typeOf(String name) {
    String ending = name.substring(name.lastIndexOf('.') + 1);
    return ending.equals("svg") ? "image/svg+xml" : "text/" + ending.replace("js", "javascript");
  }
}
