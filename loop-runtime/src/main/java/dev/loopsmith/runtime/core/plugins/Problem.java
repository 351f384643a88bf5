package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.platform.Platform;
import java.util.ServiceConfigurationError;
import org.jspecify.annotations.Nullable;

/** Why something in a file, a folder or a module is not a usable plugin. */
public final class Problem {
  static final String NOT_UTF_8 =
      "The service file is not UTF-8. Save it as UTF-8 with no byte order mark. In PowerShell, use Set-Content -Encoding ascii";

  private final String origin;
  private final String reason;

  Problem(String origin, String reason) {
    this.origin = origin;
    this.reason = reason;
  }

  /**
   * Describes a failure in words, since the exception itself would keep a plugin's classes alive.
   */
  static Problem of(String origin, String what, Throwable failure) {
    StringBuilder reason = new StringBuilder(what);
    int depth = 0;
    for (Throwable cause = failure; cause != null && depth++ < 5; cause = cause.getCause()) {
      reason.append(": ").append(cause.toString().replace("\0", "").replaceAll("\\s+", " "));
      String fix = fixFor(cause);
      if (fix != null) {
        return new Problem(origin, reason.append(". ").append(fix).toString());
      }
    }
    return new Problem(origin, reason.toString());
  }

  private static @Nullable String fixFor(Throwable failure) {
    if (failure instanceof UnsupportedClassVersionError) {
      return "It was built for a newer Java: run on that, or rebuild it with --release "
          + Platform.javaRelease();
    }
    if (failure instanceof NoClassDefFoundError) {
      return "If it lacks a dependency, put it in a subfolder with the jars that it needs";
    }
    String message = failure instanceof ServiceConfigurationError ? failure.toString() : "";
    if (isGarbled(message)) {
      return NOT_UTF_8;
    } else if (message.contains("\uFEFF")) {
      return "The service file begins with a byte order mark. Save it as UTF-8 without one";
    }
    // Here ServiceLoader does not quote the line.
    return message.contains("Illegal configuration-file syntax")
        ? "Put one class name on each line, and save the file as UTF-8 with no byte order mark"
        : null;
  }

  /** Returns whether text that was read as UTF-8 has what a class name cannot. */
  static boolean isGarbled(String text) {
    return text.contains("\uFFFD") || text.contains("\0");
  }

  public String origin() {
    return origin;
  }

  public String reason() {
    return reason;
  }

  @Override
  public String toString() {
    return origin + ": " + reason;
  }
}
