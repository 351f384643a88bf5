package dev.loopsmith.examples.duel.rules;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnStart;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** One fight. It is a part, so its timers stand still in a hit-stop, and end with it. */
public final class Round {
  public static final int PICK_UP_RADIUS = 11;
  public static final int BURST_TICKS = 36;

  private static final Duration PICK_UP_PERIOD = Duration.ofSeconds(5);
  private static final Duration BOOST = Duration.ofSeconds(6);
  private static final double SPREAD = 0.22;
  private static final int PARRY_REACH = 12;

  /** Sparks. They are state, so those of a hit that was only predicted go away with it. */
  public record Burst(Vec place, int player, int size, long tick) {}

  public final Fighter one = new Fighter(1, new Vec(60, Arena.HEIGHT / 2.0));
  public final Fighter two = new Fighter(2, new Vec(Arena.WIDTH - 60, Arena.HEIGHT / 2.0));
  public final List<Shot> shots = new ArrayList<>();
  public final List<Burst> bursts = new ArrayList<>();
  public @Nullable Vec pickUp;

  private final Match match;

  Round(Match match) {
    this.match = match;
  }

  public Fighter fighter(int player) {
    return player == 1 ? one : two;
  }

  public Fighter rivalOf(int player) {
    return player == 1 ? two : one;
  }

  /** What a replay checks after each tick. */
  @Checksum
  public List<Vec> places() {
    return List.of(one.place, two.place);
  }

  @OnStart
  public void start(Loop loop, LoopPartTime time) {
    time.every(PICK_UP_PERIOD, () -> placePickUp(loop.random()));
  }

  private void placePickUp(Random random) {
    if (pickUp == null) {
      Vec place =
          new Vec(random.nextInt(120, Arena.WIDTH - 120), random.nextInt(30, Arena.HEIGHT - 30));
      pickUp = Arena.nearestFree(place, 2 * PICK_UP_RADIUS);
    }
  }

  @Update
  public void play(LoopPartTime time) {
    bursts.removeIf(burst -> time.tick() - burst.tick() > BURST_TICKS);
    // Both aim before either moves, so that neither player has the advantage.
    Vec aimOfOne = one.aimAt(two);
    Vec aimOfTwo = two.aimAt(one);
    act(one, aimOfOne);
    act(two, aimOfTwo);
    collect(time);
    shots.removeIf(shot -> !fly(shot, time));
  }

  private void act(Fighter fighter, Vec aim) {
    int held = fighter.health > 0 ? match.held(fighter.player) : 0;
    fighter.move(held, aim);
    if (fighter.fires(held)) {
      int wings = fighter.boosts > 0 ? 1 : 0;
      for (int i = -wings; i <= wings; i++) {
        shots.add(
            new Shot(fighter.player, fighter.place, aim.plus(aim.sideways().times(i * SPREAD))));
      }
    }
  }

  private void collect(LoopPartTime time) {
    Vec place = pickUp;
    if (place == null) {
      return;
    }
    for (Fighter fighter : List.of(one, two)) {
      if (fighter.health > 0 && fighter.place.distanceTo(place) < Fighter.RADIUS + PICK_UP_RADIUS) {
        fighter.boosts++;
        time.after(BOOST, () -> fighter.boosts--);
        bursts.add(new Burst(place, fighter.player, 30, time.tick()));
        pickUp = null;
      }
    }
  }

  /** Returns whether the shot flies on. */
  private boolean fly(Shot shot, LoopTime time) {
    if (!shot.fly()) {
      bursts.add(new Burst(shot.place, shot.owner, 12, time.tick()));
      return false;
    }
    Fighter target = rivalOf(shot.owner);
    double gap = shot.place.distanceTo(target.place) - Fighter.RADIUS - Shot.RADIUS;
    if (match.phase != Match.Phase.FIGHT) {
      return true;
    } else if (target.isDashing() && gap < PARRY_REACH) {
      shot.sendBack(target.player, target.aimAt(fighter(shot.owner)));
      bursts.add(new Burst(shot.place, target.player, 34, time.tick()));
      match.hitStop(time, 3);
    } else if (gap < 0 && target.safeTicks == 0) {
      target.takeHit(shot);
      bursts.add(new Burst(target.place, target.player, target.health > 0 ? 55 : 150, time.tick()));
      match.hitStop(time, target.health > 0 ? 6 : 18);
      time.once(target.player, match.audience::seeHit);
      return false;
    }
    return true;
  }
}
