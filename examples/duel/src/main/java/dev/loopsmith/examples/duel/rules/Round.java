package dev.loopsmith.examples.duel.rules;

import dev.loopsmith.Checksum;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopPartTime;
import dev.loopsmith.LoopTime;
import dev.loopsmith.OnStart;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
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

  public final List<Fighter> fighters =
      List.of(new Fighter(0), new Fighter(1), new Fighter(2), new Fighter(3));
  public final List<Shot> shots = new ArrayList<>();
  public final List<Burst> bursts = new ArrayList<>();
  public @Nullable Vec pickUp;

  private final Contest contest;

  Round(Contest contest) {
    this.contest = contest;
  }

  public List<Fighter> living() {
    return fighters.stream().filter(fighter -> fighter.health > 0).toList();
  }

  /** Returns the nearest other ship; with none left, the same one. */
  public Fighter rivalOf(Fighter fighter) {
    return living().stream()
        .filter(other -> other.player != fighter.player)
        .min(Comparator.comparingDouble(other -> other.place.distanceTo(fighter.place)))
        .orElse(fighter);
  }

  /** What a replay checks after each tick. */
  @Checksum
  public List<Vec> places() {
    return fighters.stream().map(fighter -> fighter.place).toList();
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
    // All aim before any moves, so that no player has the advantage.
    fighters.forEach(fighter -> fighter.aim = fighter.aimAt(rivalOf(fighter)));
    fighters.forEach(this::act);
    collect(time);
    shots.removeIf(shot -> !fly(shot, time));
  }

  private void act(Fighter fighter) {
    int held = contest.seats[fighter.player].takeButtons();
    if (fighter.health == 0) {
      return;
    }
    fighter.move(held);
    // Players may take up their places before the fight, but not fire.
    if (contest.phase == Contest.Phase.FIGHT && fighter.fires(held)) {
      Vec aim = fighter.aim;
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
    for (Fighter fighter : living()) {
      if (fighter.place.distanceTo(place) < Fighter.RADIUS + PICK_UP_RADIUS) {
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
    for (Fighter target : living()) {
      if (target.player == shot.owner || contest.phase != Contest.Phase.FIGHT) {
        continue;
      }
      double gap = shot.place.distanceTo(target.place) - Fighter.RADIUS - Shot.RADIUS;
      if (target.isDashing() && gap < PARRY_REACH) {
        shot.sendBack(target.player, target.aimAt(fighters.get(shot.owner)));
        bursts.add(new Burst(shot.place, target.player, 34, time.tick()));
        contest.hitStop(time, 3);
        return true;
      } else if (gap < 0 && target.safeTicks == 0) {
        target.takeHit(shot);
        int size = target.health > 0 ? 55 : 150;
        bursts.add(new Burst(target.place, target.player, size, time.tick()));
        contest.hitStop(time, target.health > 0 ? 6 : 18);
        time.once(target.player, contest.audience::seeHit);
        return false;
      }
    }
    return true;
  }
}
