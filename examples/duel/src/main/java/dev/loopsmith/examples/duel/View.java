package dev.loopsmith.examples.duel;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopTime;
import dev.loopsmith.examples.duel.rules.Match;
import dev.loopsmith.state.Unsaved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a player sees and hears. Left as it is, it is blank. */
@Unsaved
interface View extends Match.Audience {
  View BLANK = new View() {};

  /** Gives the keys to the loop that is about to run. */
  default void attach(Loop loop) {}

  default void showMatch(Match match, LoopTime time, @Nullable NetStatus status) {}

  default void showNotice(String headline, List<String> lines) {}

  /** Prints a line. */
  default void say(String line) {}

  @Override
  default void hearResult(String result) {
    say(result);
  }
}
