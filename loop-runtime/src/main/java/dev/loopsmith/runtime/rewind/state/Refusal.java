package dev.loopsmith.runtime.rewind.state;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object in a game's state that cannot be saved. */
public final class Refusal {
  private final Trace trace;
  private final String type;
  private final String advice;

  /** The way to a refused object that this one is inside of, if it is. */
  private final @Nullable Trace outer;

  Refusal(Trace trace, String type, String advice, @Nullable Trace outer) {
    this.outer = outer;
    this.trace = trace;
    this.type = type;
    this.advice = advice;
  }

  public static IllegalStateException exceptionOf(List<Refusal> refusals) {
    StringBuilder message = new StringBuilder("The game's state cannot be saved:");
    refusals.forEach(refusal -> message.append("\n  ").append(refusal));
    return new IllegalStateException(message.toString());
  }

  /** Returns what is equal for all of one class that are in one field, of whatever object. */
  public Object field() {
    return Arrays.asList(trace.field(), type);
  }

  /** Returns what is equal for all that is in one field, of whatever class and object. */
  public Object place() {
    return trace.field();
  }

  public String path() {
    return trace.toString();
  }

  public String type() {
    return type;
  }

  @Override
  public String toString() {
    return (outer == null ? "" : "If you save " + outer + ": ")
        + (path().isEmpty() ? "The game" : path())
        + " is a "
        + type
        + ". "
        + advice;
  }
}
