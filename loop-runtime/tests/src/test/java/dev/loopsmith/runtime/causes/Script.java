package dev.loopsmith.runtime.causes;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;

/** The rules of a {@link Theatre}. */
interface Script {
  default void start(LoopTime time) {}

  default void tick(Loop loop) {}

  default void draw(Loop loop) {}
}
