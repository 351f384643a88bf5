package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.examples.duel.rules.Buttons;
import dev.loopsmith.examples.duel.rules.Match;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.state.Unsaved;
import java.util.List;

/** The same match in a plain loop, with no rollback and no network. */
@LoopConfig(updatesPerSecond = Match.TICKS_PER_SECOND)
final class OneKeyboard {
  @LoopPart final Match match;

  @Unsaved private final View view;
  @Unsaved private final List<Controls> players;

  OneKeyboard(View view, List<Controls> players) {
    this.view = view;
    this.players = players;
    match = new Match(view);
  }

  @OnInput
  void press(KeyChange key) {
    players.forEach(controls -> controls.watch(key));
  }

  @Update(order = -1)
  void steer() {
    for (int player = 1; player <= 2; player++) {
      match.press(new Buttons(player, players.get(player - 1).read(match.round)));
    }
  }

  @Render
  void render(LoopTime time) {
    view.showMatch(match, time, null);
  }
}
