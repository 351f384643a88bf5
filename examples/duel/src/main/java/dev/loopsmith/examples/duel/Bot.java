package dev.loopsmith.examples.duel;

import dev.loopsmith.examples.duel.rules.Arena;
import dev.loopsmith.examples.duel.rules.Buttons;
import dev.loopsmith.examples.duel.rules.Fighter;
import dev.loopsmith.examples.duel.rules.Round;
import dev.loopsmith.examples.duel.rules.Vec;
import java.util.Random;

/** Plays as a person would, from outside the game: it looks at a round and holds buttons. */
final class Bot {
  private static final int TICKS_TO_THINK = 9;
  private static final double FAVOURITE_RANGE = 190;

  private final Random random;
  private int ticks;
  private int held;
  private int circling = 1;

  Bot(long seed) {
    random = new Random(seed);
  }

  int buttons(Round round, int player) {
    if (ticks++ % TICKS_TO_THINK == 0) {
      Fighter me = round.fighters.get(player);
      boolean threatened =
          round.shots.stream()
              .anyMatch(shot -> shot.owner != player && shot.place.distanceTo(me.place) < 70);
      held =
          steer(course(round, me))
              | (random.nextInt(4) == 0 ? Buttons.FIRE : 0)
              | (threatened && random.nextInt(3) == 0 ? Buttons.DASH : 0);
    }
    return held;
  }

  private Vec course(Round round, Fighter me) {
    if (random.nextInt(8) == 0) {
      circling = -circling;
    }
    if (round.pickUp != null) {
      Vec way = round.pickUp.minus(me.place);
      return way.plus(way.sideways().times(circling * 0.3));
    }
    Vec toRival = round.rivalOf(me).place.minus(me.place);
    return toRival
        .withLength(toRival.length() - FAVOURITE_RANGE)
        .plus(toRival.sideways().withLength(circling * 90))
        .plus(Arena.MIDDLE.minus(me.place).times(0.3));
  }

  private static int steer(Vec course) {
    Vec way = course.withLength(1);
    return (way.x() < -0.4 ? Buttons.LEFT : way.x() > 0.4 ? Buttons.RIGHT : 0)
        | (way.y() < -0.4 ? Buttons.UP : way.y() > 0.4 ? Buttons.DOWN : 0);
  }
}
