package dev.loopsmith.processor.read;

import dev.loopsmith.processor.report.Message;
import org.jspecify.annotations.Nullable;

/** Says that the values of a type cannot be recorded. */
final class UnrecordableException extends Exception {
  private static final long serialVersionUID = 1;

  final String typeName;

  /** The cause and its fix, or null if no type of that kind can be recorded. */
  final @Nullable String advice;

  UnrecordableException(String typeName) {
    super(typeName, null, false, false);
    this.typeName = typeName;
    advice = null;
  }

  UnrecordableException(String typeName, Message cause, Object... arguments) {
    super(typeName, null, false, false);
    this.typeName = typeName;
    advice = cause.format(arguments);
  }
}
