package dev.loopsmith.runtime.core.frame;

import dev.loopsmith.runtime.rewind.format.GameTypes;

/** The generated code that a frame calls. */
public interface Hooks {
  default void start() throws Throwable {}

  void frame() throws Throwable;

  /** Calls the updates of the step that was last handed out, apart from a frame. */
  default void step() throws Throwable {}

  /** Returns whether any input hook takes this. Any thread may ask. */
  default boolean takes(Object input) {
    return false;
  }

  default void input(Object input) throws Throwable {}

  /** Returns whether a part's field holds something else than the part that is running. */
  default boolean partsChanged() {
    return false;
  }

  /** For a loop from version 0.2, which starts and stops its parts itself. */
  default void changeParts() {}

  /** Describes the inputs and the checksums, for recording and replaying alone. */
  default void describe(GameTypes types) {}

  default void report() throws Throwable {}

  default void stop() throws Throwable {}
}
