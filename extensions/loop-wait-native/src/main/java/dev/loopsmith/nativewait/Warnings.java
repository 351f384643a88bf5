package dev.loopsmith.nativewait;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Says what the plugin has to do without, and why. */
final class Warnings {
  private static final int MOST_CAUSES = 5;
  private static final Set<String> SAID = ConcurrentHashMap.newKeySet();

  private Warnings() {}

  /** Logs each effect once, since every loop of a program would meet the same. */
  static void once(String effect, @Nullable Throwable failure) {
    if (SAID.add(effect)) {
      String message = "The \"native\" wait strategy " + effect + ", because" + causesOf(failure);
      try {
        java.util.logging.Logger.getLogger("dev.loopsmith").warning(message);
      } catch (NoClassDefFoundError noLogging) {
        System.err.println(message);
      }
    }
  }

  /** JNA fails in a class's initializer, whose error says nothing by itself. */
  private static String causesOf(@Nullable Throwable failure) {
    StringBuilder text = new StringBuilder();
    Throwable cause = failure;
    for (int depth = 0; cause != null && depth < MOST_CAUSES; depth++) {
      if (!(cause instanceof ExceptionInInitializerError) || cause.getCause() == null) {
        text.append(": ").append(cause);
      }
      // By name, since Java 8 lacks the class.
      if (cause.getClass().getName().equals("java.lang.IllegalCallerException")) {
        return text
            + ". Start java with --enable-native-access=ALL-UNNAMED, or if JNA is on the module"
            + " path, with --enable-native-access=com.sun.jna";
      }
      cause = cause.getCause();
    }
    return text.toString();
  }
}
