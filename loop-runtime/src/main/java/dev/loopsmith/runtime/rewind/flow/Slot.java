package dev.loopsmith.runtime.rewind.flow;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place that callbacks are put in, so that a call of what it holds runs only those. */
class Slot extends Origin.Source {
  private final List<Origin> callbacks = new ArrayList<>(0);
  private @Nullable Set<Op> readers;

  /** Returns what it holds so far, and has the reader run again if there is more. */
  final List<Origin> callbacksFor(Op reader) {
    if (readers == null) {
      readers = new LinkedHashSet<>();
    }
    readers.add(reader);
    return callbacks;
  }

  final boolean hasCallbacks() {
    return !callbacks.isEmpty();
  }

  final void add(Origin callback) {
    if (!callbacks.contains(callback)) {
      callbacks.add(callback);
      if (readers != null) {
        readers.forEach(Op::schedule);
      }
    }
  }
}
