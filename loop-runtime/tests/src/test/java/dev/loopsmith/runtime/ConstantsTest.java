package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Quest.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopSnapshot;
import dev.loopsmith.LoopTime;
import dev.loopsmith.Update;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Enums, functions and members, which look as if they could not change. */
class ConstantsTest {
  private final Quest game = new Quest();

  @SuppressWarnings("ImmutableEnumChecker")
  enum Weapon {
    SWORD,
    BOW;

    int uses;
  }

  @SuppressWarnings("ImmutableEnumChecker")
  enum Door {
    OPEN,
    LOCKED {
      int knocks;

      @Override
      int knock() {
        return ++knocks;
      }
    };

    int knock() {
      return 0;
    }
  }

  record Gate(Door door) {}

  static final class Hand {
    Weapon weapon;
  }

  @BeforeEach
  void mendWeapons() {
    Weapon.SWORD.uses = Weapon.BOW.uses = 0;
  }

  @Test
  void anEnumsFieldGoesBackEvenToBeforeItsConstantWasHeld() {
    Hand hand = new Hand();
    game.held = hand;
    game.inUpdate =
        loop -> {
          if (game.ticks > 3) {
            hand.weapon = game.ticks > 8 ? Weapon.BOW : Weapon.SWORD;
            hand.weapon.uses++;
          }
        };
    Loop loop = game.builder().keepHistory(Duration.ofSeconds(1)).build();
    play(loop, 20);
    List<Integer> uses = new ArrayList<>();
    for (int tick : new int[] {10, 5, 1}) {
      loop.history().seek(tick);
      loop.advance(0);
      Collections.addAll(uses, Weapon.SWORD.uses, Weapon.BOW.uses);
    }
    assertThat(uses).containsExactly(5, 2, 2, 0, 0, 0);
  }

  @Test
  void soDoesThatOfAConstantsOwnClassInARecord() {
    game.held = new Gate(Door.LOCKED);
    Loop loop = game.builder().build();
    LoopSnapshot snapshot = loop.history().snapshot();
    int first = Door.LOCKED.knock();
    loop.history().restore(snapshot);
    assertThat(Door.LOCKED.knock()).isEqualTo(first);
  }

  @Test
  void verifyingTellsSuchConstantsApartByName() {
    int[] runs = {0};
    game.inUpdate = loop -> game.held = Weapon.values()[runs[0]++ % 2];
    List<LoopDifference> found = new ArrayList<>();
    play(game.builder().verify(found::add).build(), 2);
    assertThat(found)
        .extracting(each -> List.of(each.path(), each.expected(), each.actual()))
        .containsExactly(List.of("held", "SWORD", "BOW"));
  }

  @Test
  void whatOnlyAComposedComparatorHoldsGoesBack() {
    int[] target = {0};
    Comparator<Integer> nearest = Comparator.comparingInt(place -> Math.abs(place - target[0]));
    game.held =
        Comparator.nullsFirst(Comparator.<Integer>reverseOrder().thenComparing(nearest.reversed()));
    Loop loop = game.builder().build();
    LoopSnapshot snapshot = loop.history().snapshot();
    target[0] = 9;
    loop.history().restore(snapshot);
    assertThat(target[0]).isZero();
  }

  @Test
  void whatAndThenComposedIsRefused() {
    int[] hits = {0};
    Consumer<String> count = word -> hits[0]++;
    game.held = List.of(Function.identity(), count.andThen(count));
    assertThatThrownBy(game.builder().build().history()::snapshot)
        .hasMessageContainingAll("held[1] is a lambda", "andThen", "a lambda of your own")
        .hasMessageNotContaining("held[0]");
  }

  @Test
  void membersAreKept() throws ReflectiveOperationException {
    Object members =
        List.of(
            Door.class.getDeclaredMethod("knock"),
            Hand.class.getDeclaredField("weapon"),
            Hand.class.getDeclaredConstructor());
    game.held = members;
    Loop loop = game.builder().build();
    LoopSnapshot snapshot = loop.history().snapshot();
    game.held = null;
    loop.history().restore(snapshot);
    assertThat(game.held).isSameAs(members);
    assertThat(snapshot.toString()).endsWith("Left out: nothing");
  }

  @SuppressWarnings("ImmutableEnumChecker")
  enum Team {
    RED;
    final List<String> members = new ArrayList<>();
  }

  static final class Camp {
    Team team;
    final Weapon[][] racks = new Weapon[1][1];
  }

  @Test
  void soDoesAListInAnEnumAndAnEnumInAnArray() {
    Camp camp = new Camp();
    game.held = camp;
    Loop loop = game.builder().build();
    LoopSnapshot snapshot = loop.history().snapshot();
    camp.team = Team.RED;
    camp.team.members.add("scout");
    camp.racks[0][0] = Weapon.BOW;
    Weapon.BOW.uses++;
    loop.history().restore(snapshot);
    assertThat(Team.RED.members).isEmpty();
    assertThat(Weapon.BOW.uses).isZero();
  }

  static final class Art {
    static int size;

    private Art() {}
  }

  @SuppressWarnings("ImmutableEnumChecker")
  enum Icon {
    HAND;
    int size = Art.size;
  }

  static final class Toolbar {
    Icon icon;
  }

  @Test
  void anEnumThatReadsSettingsIsNotInitializedBeforeTheGameUsesIt() {
    game.held = new Toolbar();
    game.builder().build().history().snapshot();
    Art.size = 16;
    assertThat(Icon.HAND.size).isEqualTo(16);
  }

  @SuppressWarnings("ImmutableEnumChecker")
  enum Tally {
    HITS;
    final int[] counts = {0};
  }

  record Scoreboard(Tally tally) {}

  @LoopConfig(name = "ArmouryLoop", updatesPerSecond = 50)
  static final class Armoury {
    final List<Hand> hands = new ArrayList<>();
    List<? extends Scoreboard> boards = List.of();

    @Update
    void update(LoopTime time) {
      if (time.tick() >= 10) {
        Hand hand = new Hand();
        hand.weapon = Weapon.BOW;
        hand.weapon.uses++;
        hands.add(hand);
        Tally.HITS.counts[0]++;
      }
    }
  }

  @Test
  void anEnumGoesBackToBeforeAnyObjectCouldHoldIt() {
    Loop loop = ArmouryLoop.builder(new Armoury()).keepHistory(Duration.ofSeconds(1)).build();
    play(loop, 20);
    assertThat(Weapon.BOW.uses).isEqualTo(10);
    loop.history().seek(5);
    loop.advance(0);
    assertThat(Weapon.BOW.uses).isZero();
    assertThat(Tally.HITS.counts).containsOnly(0);
  }
}
