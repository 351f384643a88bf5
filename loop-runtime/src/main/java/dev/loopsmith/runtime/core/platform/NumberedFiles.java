package dev.loopsmith.runtime.core.platform;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps the loops of one JVM apart: the second to ask for {@code a.json} gets {@code a-2.json}. */
public final class NumberedFiles {
  /** A system property reaches every loop of a JVM, and a server may have thousands. */
  private static final int MOST_BY_PROPERTY = 16;

  private static final Map<String, Integer> USES = new ConcurrentHashMap<>();

  private NumberedFiles() {}

  public static Path next(String purpose, Path requested) {
    return numbered(requested, nextUse(purpose, requested));
  }

  /** Returns null, after one warning, once the property has had its share. */
  public static @Nullable Path nextByProperty(String purpose, Path requested) {
    int use = nextUse(purpose, requested);
    if (use == MOST_BY_PROPERTY + 1) {
      Log.warn(
          "loopsmith."
              + purpose
              + " covers only the first "
              + MOST_BY_PROPERTY
              + " loops. For others, use the builder");
    }
    return use > MOST_BY_PROPERTY ? null : numbered(requested, use);
  }

  private static int nextUse(String purpose, Path requested) {
    return USES.merge(purpose + " " + requested.toAbsolutePath().normalize(), 1, Integer::sum);
  }

  private static Path numbered(Path file, int use) {
    if (use == 1) {
      return file;
    }
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return file.resolveSibling(name.substring(0, dot) + "-" + use + name.substring(dot));
  }
}
