package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.examples.duel.rules.Arena;
import dev.loopsmith.examples.duel.rules.Contest;
import dev.loopsmith.examples.duel.rules.Fighter;
import dev.loopsmith.examples.duel.rules.Vec;
import dev.loopsmith.runtime.ManualClock;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OneKeyboardTest {
  private final List<String> said = new ArrayList<>();
  private final List<Controls> players = new Players().controls();
  private final OneKeyboard game =
      new OneKeyboard(
          new View() {
            @Override
            public void say(String line) {
              said.add(line);
            }
          },
          players);
  private final Contest contest = game.contest;
  private final Loop loop = OneKeyboardLoop.builder(game).clock(new ManualClock()).seed(1).build();

  private Fighter fighter(int player) {
    return contest.round.fighters.get(player);
  }

  private void key(int code, boolean down) {
    players.forEach(controls -> controls.watch(code, down));
  }

  private void tap(int code) {
    key(code, true);
    key(code, false);
  }

  private void run(int ticks) {
    long end = loop.time().tick() + ticks;
    runUntil(() -> loop.time().tick() >= end);
  }

  private void runUntil(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertThat(loop.time().tick()).isLessThan(10_000);
      loop.advance(1_000_000_000 / Contest.TICKS_PER_SECOND);
    }
  }

  @Test
  void eachPlayerMovesByTheirOwnKeysAsFarAsTheWall() {
    key(KeyEvent.VK_W, true);
    key(KeyEvent.VK_DOWN, true);
    run(120);
    assertThat(fighter(0).place).isEqualTo(new Vec(60, Fighter.RADIUS));
    assertThat(fighter(1).place)
        .isEqualTo(new Vec(Arena.WIDTH - 60, Arena.HEIGHT - Fighter.RADIUS));
  }

  @Test
  void aTapFiresOneShotAndItsHitStopsTheRoundForAMoment() {
    tap(KeyEvent.VK_F);
    runUntil(() -> contest.phase == Contest.Phase.FIGHT);
    assertThat(contest.round.shots).as("shots before the fight").isEmpty();
    tap(KeyEvent.VK_F);
    run(30);
    assertThat(contest.round.shots).hasSize(1);
    runUntil(() -> fighter(1).health == 2);
    Vec hit = fighter(1).place;
    run(5);
    assertThat(fighter(1).place).isEqualTo(hit);
    run(5);
    assertThat(fighter(1).place.x()).isGreaterThan(hit.x());
  }

  @Test
  void ofTwoHitsInOneTickTheLongerStopCounts() {
    runUntil(() -> contest.phase == Contest.Phase.FIGHT);
    fighter(1).health = 1;
    tap(KeyEvent.VK_F);
    tap(KeyEvent.VK_K);
    runUntil(() -> fighter(1).health == 0);
    assertThat(fighter(0).health).isEqualTo(2);
    run(16);
    assertThat(loop.time().of(contest.round).isPaused()).isTrue();
    run(3);
    assertThat(loop.time().of(contest.round).isPaused()).isFalse();
  }

  @Test
  void aDashSendsAShotBack() {
    runUntil(() -> contest.phase == Contest.Phase.FIGHT);
    tap(KeyEvent.VK_F);
    runUntil(() -> contest.round.shots.stream().anyMatch(shot -> shot.place.x() > 420));
    tap(KeyEvent.VK_L);
    runUntil(() -> contest.round.shots.isEmpty());
    assertThat(fighter(0).health).isEqualTo(2);
    assertThat(fighter(1).health).isEqualTo(3);
  }

  @Test
  void aPickUpTriplesShotsForSixSeconds() {
    runUntil(() -> contest.round.pickUp != null);
    fighter(0).place = contest.round.pickUp;
    run(1);
    tap(KeyEvent.VK_F);
    run(1);
    assertThat(contest.round.shots).hasSize(3);
    run(350);
    assertThat(fighter(0).boosts).isOne();
    run(30);
    assertThat(fighter(0).boosts).isZero();
  }

  @Test
  void threeRoundsWinAContestAndAnotherBegins() {
    key(KeyEvent.VK_K, true);
    runUntil(() -> contest.phase == Contest.Phase.OVER);
    assertThat(said).containsExactly("Round to player 2", "Round to player 2", "Player 2 wins");
    runUntil(() -> contest.phase == Contest.Phase.FIGHT);
    assertThat(contest.wins).containsOnly(0);
  }

  @Test
  void theRulesImportNothingOfTheNetworkOrTheScreen() throws IOException {
    try (Stream<Path> files =
        Files.list(Path.of("src/main/java/dev/loopsmith/examples/duel/rules"))) {
      for (Path file : files.toList()) {
        assertThat(file)
            .content()
            .doesNotContainPattern("import (dev.loopsmith.(examples|match)|java.n|java.awt|javax)")
            .doesNotContain("LoopRollback");
      }
    }
  }

  @Test
  void equalPlayIsADraw() {
    key(KeyEvent.VK_F, true);
    key(KeyEvent.VK_K, true);
    runUntil(() -> contest.phase == Contest.Phase.ROUND_OVER);
    assertThat(said).containsExactly("The round is drawn");
    assertThat(contest.wins).containsOnly(0);
  }
}
