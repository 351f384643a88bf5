package dev.loopsmith.examples.duel;

import dev.loopsmith.BeforeFrame;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Render;
import dev.loopsmith.examples.duel.rules.Buttons;
import dev.loopsmith.examples.duel.rules.Match;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.state.Unsaved;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A match under rollback. Only the match is state, so both sides' checksums are of the same. */
@LoopConfig(updatesPerSecond = Match.TICKS_PER_SECOND, maxLagMillis = Online.MAX_LAG_MILLIS)
final class Online {
  /** A wait for the peer is lateness. Making much of it up would rush both players. */
  static final long MAX_LAG_MILLIS = 50;

  private static final int FINGERPRINT_TICKS = 15 * Match.TICKS_PER_SECOND;

  @LoopPart final Match match;

  @Unsaved Runnable exchange = () -> {};
  @Unsaved @Nullable NetStatus status;
  @Unsaved private final View view;

  Online(View view) {
    this.view = view;
    match = new Match(view);
  }

  @BeforeFrame
  void beforeFrame() {
    exchange.run();
  }

  @Render
  void render(LoopTime time) {
    view.showMatch(match, time, status);
  }

  /**
   * Returns the checksum of a game between two bots. Unlike a version number it changes with any
   * rule that their game meets, and unlike a hash of the jar it does not change with the compiler.
   */
  static long fingerprint() {
    Online game = new Online(View.BLANK);
    List<Bot> bots = List.of(new Bot(1, 1), new Bot(2, 2));
    try (Loop loop =
        OnlineLoop.builder(game).clock(new ManualClock()).seed(0).rollback(0).build()) {
      LoopRollback rollback = loop.rollback();
      for (int tick = 0; tick < FINGERPRINT_TICKS; tick++) {
        for (int player = 1; player <= 2; player++) {
          int held = bots.get(player - 1).buttons(game.match.round);
          rollback.submit(player, tick, new Buttons(player, held));
        }
        rollback.confirm(tick);
        while (rollback.finalTick() < tick) {
          loop.advance(1_000_000_000 / Match.TICKS_PER_SECOND);
        }
      }
      return rollback.checksum(FINGERPRINT_TICKS - 1);
    }
  }
}
