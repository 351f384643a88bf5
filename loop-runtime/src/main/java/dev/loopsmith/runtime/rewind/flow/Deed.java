package dev.loopsmith.runtime.rewind.flow;

import dev.loopsmith.runtime.rewind.bytecode.ClassInfo;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Something that code does to a value. */
final class Deed {
  enum Kind {
    CHANGE,
    CLOSE,
    CALL
  }

  final Origin origin;
  final Kind kind;

  /** The interface that a call goes through. */
  final @Nullable ClassInfo called;

  /** Where one argument of a call may have come from. Each such origin makes a deed of its own. */
  final @Nullable Origin argument;

  final int position;

  Deed(Origin origin, Kind kind) {
    this(origin, kind, null, null, 0);
  }

  Deed(
      Origin origin,
      Kind kind,
      @Nullable ClassInfo called,
      @Nullable Origin argument,
      int position) {
    this.origin = origin;
    this.kind = kind;
    this.called = called;
    this.argument = argument;
    this.position = position;
  }

  /** Adds it unless there is one like it, and returns whether it did. */
  boolean addTo(List<Deed> deeds) {
    for (Deed other : deeds) {
      if (other.origin == origin
          && other.kind == kind
          && other.called == called
          && other.argument == argument
          && other.position == position) {
        return false;
      }
    }
    return deeds.add(this);
  }
}
