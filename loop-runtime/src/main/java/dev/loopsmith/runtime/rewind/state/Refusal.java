package dev.loopsmith.runtime.rewind.state;

import java.util.List;

/** An object in a game's state that cannot be saved. */
public final class Refusal {
  private final Trace trace;
  private final String type;
  private final String advice;

  Refusal(Trace trace, String type, String advice) {
    this.trace = trace;
    this.type = type;
    this.advice = advice;
  }

  public static IllegalStateException exceptionOf(List<Refusal> refusals) {
    StringBuilder message = new StringBuilder("The game's state cannot be saved:");
    refusals.forEach(refusal -> message.append("\n  ").append(refusal));
    return new IllegalStateException(message.toString());
  }

  /** Returns what is equal for all that are in one field, of whatever object. */
  public Object field() {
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
    return (path().isEmpty() ? "The game" : path()) + " is a " + type + ". " + advice;
  }
}
