package dev.loopsmith.runtime.rewind.flow;

import org.jspecify.annotations.Nullable;

/** How a value relates to the one that it came from. */
enum Depth {
  ITSELF,

  /** It was reached through that one's fields or elements. */
  WITHIN,

  /** It is a new array or collection of what is within that one. */
  COPY,

  /** It is a new array or collection that holds that one. */
  AROUND;

  /** Returns the depth after one more step, or null if the relation is too loose to follow. */
  @Nullable Depth then(Depth step) {
    if (step == ITSELF) {
      return this;
    } else if (step == WITHIN) {
      return this == AROUND ? ITSELF : WITHIN;
    } else if (step == COPY) {
      return this == AROUND ? AROUND : COPY;
    }
    return this == ITSELF ? AROUND : this == WITHIN ? COPY : null;
  }

  /** Returns whether a change of the value is a change of what it came from. */
  boolean isPart() {
    return this == ITSELF || this == WITHIN;
  }
}
