package dev.loopsmith.examples.duel.rules;

import dev.loopsmith.Checksum;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnInput;
import dev.loopsmith.OnStart;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.Arrays;

/** Rounds until a player has won three, and then the same again. */
public final class Match {
  public static final int TICKS_PER_SECOND = 60;
  public static final int ROUNDS_TO_WIN = 3;

  private static final Duration READY = Duration.ofMillis(1500);
  private static final Duration AFTER_ROUND = Duration.ofSeconds(2);
  private static final Duration AFTER_MATCH = Duration.ofSeconds(4);

  public enum Phase {
    READY,
    FIGHT,
    ROUND_OVER,
    MATCH_OVER
  }

  /** Is told what happens, and is no part of the state. */
  public interface Audience {
    /** Comes at once, so a correction may take the hit back. */
    default void seeHit() {}

    /** Comes only when the result of a round or a match is certain. */
    default void hearResult(String result) {}
  }

  @LoopPart(order = -1)
  public Round round = new Round(this);

  @Checksum public Phase phase = Phase.READY;
  @Checksum public final int[] wins = new int[2];

  /** Of the last round; 0 for a draw. */
  public int winner;

  @Unsaved final Audience audience;
  private final int[] held = new int[2];
  private int hitStops;

  public Match(Audience audience) {
    this.audience = audience;
  }

  @OnInput
  public void press(Buttons buttons) {
    held[buttons.player() - 1] = buttons.held();
  }

  /** Players may take up their places before the fight, but not fire. */
  int held(int player) {
    return held[player - 1] & (phase == Phase.READY ? ~Buttons.FIRE : ~0);
  }

  @OnStart
  public void getReady(LoopTime time) {
    phase = Phase.READY;
    time.after(READY, () -> phase = Phase.FIGHT);
  }

  void hitStop(LoopTime time, int ticks) {
    hitStops++;
    time.of(round).pause();
    // The round's own timers stand still with it.
    time.of(this).afterTicks(ticks, () -> endHitStop(time));
  }

  private void endHitStop(LoopTime time) {
    if (--hitStops == 0) {
      time.of(round).resume();
    }
  }

  @Update
  public void judge(LoopTime time) {
    if (phase != Phase.FIGHT || (round.one.health > 0 && round.two.health > 0)) {
      return;
    }
    winner = round.one.health > 0 ? 1 : round.two.health > 0 ? 2 : 0;
    boolean last = winner != 0 && ++wins[winner - 1] == ROUNDS_TO_WIN;
    phase = last ? Phase.MATCH_OVER : Phase.ROUND_OVER;
    String result = result();
    time.whenFinal(() -> audience.hearResult(result));
    time.after(last ? AFTER_MATCH : AFTER_ROUND, () -> nextRound(time));
  }

  private String result() {
    if (phase == Phase.MATCH_OVER) {
      return "Player " + winner + " wins " + ROUNDS_TO_WIN + " to " + wins[2 - winner];
    }
    return winner == 0 ? "The round is drawn" : "Round to player " + winner;
  }

  private void nextRound(LoopTime time) {
    if (phase == Phase.MATCH_OVER) {
      Arrays.fill(wins, 0);
    }
    round = new Round(this);
    getReady(time);
  }
}
