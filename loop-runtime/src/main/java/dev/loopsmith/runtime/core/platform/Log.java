package dev.loopsmith.runtime.core.platform;

import org.jspecify.annotations.Nullable;

/** Logs through {@code System.Logger}, or where there is none, {@code java.util.logging}. */
public final class Log {
  private static final String NAME = "dev.loopsmith";

  private Log() {}

  public static void warn(String message) {
    warn(message, null);
  }

  public static void warn(String message, @Nullable Throwable cause) {
    log("WARNING", message, cause);
  }

  public static void info(String message) {
    log("INFO", message, null);
  }

  private static void log(String level, String message, @Nullable Throwable cause) {
    if (Browser.isTarget()) {
      System.err.println(cause == null ? message : message + ": " + cause);
    } else if (Platform.HAS_MODULES) {
      Java9.log(NAME, level, message, cause);
    } else {
      java.util.logging.Logger.getLogger(NAME)
          .log(java.util.logging.Level.parse(level), message, cause);
    }
  }

  /** Spells a stack as an exception's would be printed, starting on a new line. */
  public static String stack(StackTraceElement[] stack) {
    StringBuilder text = new StringBuilder();
    for (StackTraceElement call : stack) {
      text.append("\n\tat ").append(call);
    }
    return text.toString();
  }
}
