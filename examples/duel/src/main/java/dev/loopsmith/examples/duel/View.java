package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.state.Unsaved;

/** What a player sees and hears. Left as it is, it is blank. */
@Unsaved
interface View extends Contest.Audience {
  default void show(Contest contest, LoopTime time, Overlay overlay) {}

  /** Prints a line. */
  default void say(String line) {}

  @Override
  default void hearResult(String result) {
    say(result);
  }
}
