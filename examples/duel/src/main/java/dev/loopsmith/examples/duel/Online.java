package dev.loopsmith.examples.duel;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.Render;
import dev.loopsmith.examples.duel.rules.Buttons;
import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.match.Match;
import dev.loopsmith.match.MatchState;
import dev.loopsmith.match.PlayerChange;
import dev.loopsmith.state.Unsaved;
import org.jspecify.annotations.Nullable;

/** The contest in a match, or in the replay of one. All that differs between sides is unsaved. */
@LoopConfig(updatesPerSecond = Contest.TICKS_PER_SECOND)
final class Online {
  @LoopPart final Contest contest;

  @Unsaved private final View view;
  @Unsaved private @Nullable Match match;
  @Unsaved private @Nullable Controls controls;
  @Unsaved private int sent;

  Online(View view) {
    this.view = view;
    contest = new Contest(view);
  }

  Loop enter(Match match, Controls controls) {
    this.match = match;
    this.controls = controls;
    return match.build(OnlineLoop.builder(this));
  }

  @BeforeFrame
  void sendButtons(Loop loop) {
    if (match == null
        || controls == null
        || match.player() < 0
        || match.state() != MatchState.PLAYING) {
      return;
    }
    int held = controls.read(contest.round, match.player());
    if (held != sent) {
      sent = held;
      loop.send(new Buttons(held));
    }
  }

  @OnInput
  void press(Buttons buttons, LoopTime time) {
    contest.seats[time.player()].hold(buttons);
  }

  @OnInput
  void comeOrGo(PlayerChange change, LoopTime time) {
    contest.seats[change.player()].setPresent(change.present());
    time.whenFinal(
        () -> {
          view.say(
              "Player " + (change.player() + 1) + (change.present() ? " is here" : " is away"));
          // The seat has let go of its buttons. If it is this side's, they must be sent again.
          sent = -1;
        });
  }

  @Render
  void render(Loop loop, LoopTime time) {
    view.show(contest, time, match == null ? Overlay.NONE : Overlay.of(match, loop.rollback()));
  }
}
