package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.platform.Platform;
import java.util.ServiceConfigurationError;
import org.jspecify.annotations.Nullable;

/** Why something in a file, a folder or a module is not a usable strategy. */
public final class Problem {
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
      reason.append(": ").append(cause.toString().replaceAll("\\s+", " "));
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
    if (failure instanceof ServiceConfigurationError
        && String.valueOf(failure.getMessage()).matches("(?s).*[\uFEFF\uFFFD].*")) {
      return "The service file begins with a byte order mark. Save it as UTF-8 without one";
    }
    return null;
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
