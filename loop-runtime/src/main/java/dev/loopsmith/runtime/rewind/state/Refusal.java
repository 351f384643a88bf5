package dev.loopsmith.runtime.rewind.state;

import dev.loopsmith.runtime.rewind.causes.Wording;
import dev.loopsmith.runtime.rewind.flow.StaticChange;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An object in a game's state that cannot be saved, or a static field that is not. */
public final class Refusal {
  private final Trace trace;
  private final String type;
  private final String text;

  /** Null unless it is of a static field. */
  private final @Nullable String location;

  /**
   * Refuses an object.
   *
   * @param outer the way to a refused object that this one is inside of, if it is
   */
  Refusal(Trace trace, String type, String advice, @Nullable Trace outer) {
    this.trace = trace;
    this.type = type;
    String path = trace.toString();
    text =
        (outer == null ? "" : "If you save " + outer + ": ")
            + (path.isEmpty() ? "The game" : path)
            + " is a "
            + type
            + ". "
            + advice;
    location = null;
  }

  Refusal(StaticChange change) {
    trace = Trace.ofRoot(change.field);
    type = "static field of " + change.owner;
    text = Wording.of(change);
    location = change.way.get(0).location();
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

  /** Returns the line that is in the way, or an empty text. */
  public String location() {
    return location == null ? "" : location;
  }

  public boolean isOfStatic() {
    return location != null;
  }

  @Override
  public String toString() {
    return text;
  }
}
