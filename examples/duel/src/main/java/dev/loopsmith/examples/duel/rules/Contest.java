package dev.loopsmith.examples.duel.rules;

import dev.loopsmith.Checksum;
import dev.loopsmith.LoopPart;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Update;
import dev.loopsmith.state.Unsaved;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Rounds until a player has won three, and then the same again. Players count from 0. */
public final class Contest {
  public static final int MOST_PLAYERS = 4;
  public static final int TICKS_PER_SECOND = 60;
  public static final int ROUNDS_TO_WIN = 3;

  private static final Duration READY = Duration.ofMillis(1500);
  private static final Duration AFTER_ROUND = Duration.ofSeconds(2);
  private static final Duration AFTER_CONTEST = Duration.ofSeconds(4);

  public enum Phase {
    WAITING,
    READY,
    FIGHT,
    ROUND_OVER,
    OVER
  }

  /** Is told what happens, and is no part of the state. */
  public interface Audience {
    /** Comes at once, so a correction may take the hit back. */
    default void seeHit() {}

    /** Comes only when the result of a round or a contest is certain. */
    default void hearResult(String result) {}
  }

  @LoopPart(order = -1)
  public Round round = new Round(this);

  @Checksum public Phase phase = Phase.WAITING;
  @Checksum public final int[] wins = new int[MOST_PLAYERS];
  public final Seat[] seats = {new Seat(), new Seat(), new Seat(), new Seat()};

  /** Of this round; -1 until it is over, and after a draw. */
  public int winner = -1;

  @Unsaved final Audience audience;
  private int hitStops;

  public Contest(Audience audience) {
    this.audience = audience;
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
    if (phase == Phase.WAITING || phase == Phase.READY) {
      lineUp(time);
    } else if (phase == Phase.FIGHT && round.living().size() < 2) {
      endRound(time);
    }
  }

  /** Those who are present when the fight begins are in it. */
  private void lineUp(LoopTime time) {
    for (Fighter fighter : round.fighters) {
      fighter.health = seats[fighter.player].present ? Fighter.MOST_HEALTH : 0;
    }
    if (phase == Phase.WAITING && round.living().size() > 1) {
      phase = Phase.READY;
      time.after(READY, () -> phase = round.living().size() > 1 ? Phase.FIGHT : Phase.WAITING);
    }
  }

  private void endRound(LoopTime time) {
    List<Fighter> living = round.living();
    winner = living.isEmpty() ? -1 : living.get(0).player;
    boolean last = winner >= 0 && ++wins[winner] == ROUNDS_TO_WIN;
    phase = last ? Phase.OVER : Phase.ROUND_OVER;
    String result = result();
    time.whenFinal(() -> audience.hearResult(result));
    time.after(last ? AFTER_CONTEST : AFTER_ROUND, this::nextRound);
  }

  public String result() {
    if (winner < 0) {
      return "The round is drawn";
    }
    return phase == Phase.OVER
        ? "Player " + (winner + 1) + " wins"
        : "Round to player " + (winner + 1);
  }

  private void nextRound() {
    if (phase == Phase.OVER) {
      Arrays.fill(wins, 0);
    }
    round = new Round(this);
    winner = -1;
    phase = Phase.WAITING;
  }
}
