package dev.loopsmith.inspector;

import dev.loopsmith.ReplayException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Describes what ended a loop, with none of the methods that the game has overridden. */
final class Failures {
  private Failures() {}

  /** Returns an empty text for null. */
  static String describe(@Nullable Throwable failure) {
    if (failure == null) {
      return "";
    }
    boolean hasSafeMessage = failure instanceof ReplayException || isOfJdk(failure, "getMessage");
    String message = hasSafeMessage ? failure.getMessage() : null;
    StackTraceElement[] stack =
        isOfJdk(failure, "getStackTrace") ? failure.getStackTrace() : new StackTraceElement[0];
    return failure.getClass().getName()
        + (message == null ? "" : ": " + message)
        + Arrays.stream(stack)
            .filter(
                call -> !call.getClassName().matches("(java|jdk|dev\\.loopsmith\\.runtime)\\..*"))
            .findFirst()
            .map(call -> ", at " + call)
            .orElse("");
  }

  private static boolean isOfJdk(Throwable failure, String method) {
    try {
      return failure.getClass().getMethod(method).getDeclaringClass().getClassLoader() == null;
    } catch (NoSuchMethodException | LinkageError unknown) {
      return false;
    }
  }
}
