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

  Deed(Origin origin, Kind kind, @Nullable ClassInfo called) {
    this.origin = origin;
    this.kind = kind;
    this.called = called;
  }

  /** Adds it unless there is one like it, and returns whether it did. */
  boolean addTo(List<Deed> deeds) {
    for (Deed other : deeds) {
      if (other.origin == origin && other.kind == kind && other.called == called) {
        return false;
      }
    }
    return deeds.add(this);
  }
}
