package dev.loopsmith.examples.duel;

import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Render;
import dev.loopsmith.Update;
import dev.loopsmith.examples.duel.rules.Buttons;
import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.state.Unsaved;
import java.util.List;

/** The same contest in a plain loop, with no rollback and no network. */
@LoopConfig(updatesPerSecond = Contest.TICKS_PER_SECOND)
final class OneKeyboard {
  @LoopPart final Contest contest;

  @Unsaved private final View view;
  @Unsaved private final List<Controls> players;

  OneKeyboard(View view, List<Controls> players) {
    this.view = view;
    this.players = players;
    contest = new Contest(view);
    for (int player = 0; player < players.size(); player++) {
      contest.seats[player].setPresent(true);
    }
  }

  @Update(order = -1)
  void steer() {
    for (int player = 0; player < players.size(); player++) {
      contest.seats[player].hold(new Buttons(players.get(player).read(contest.round, player)));
    }
  }

  @Render
  void render(LoopTime time) {
    view.show(contest, time, Overlay.NONE);
  }
}
