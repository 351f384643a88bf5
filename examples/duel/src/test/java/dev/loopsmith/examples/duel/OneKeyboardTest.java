package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.examples.duel.rules.Arena;
import dev.loopsmith.examples.duel.rules.Fighter;
import dev.loopsmith.examples.duel.rules.Match;
import dev.loopsmith.examples.duel.rules.Vec;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.KeyChange;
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
  private final OneKeyboard game =
      new OneKeyboard(
          new View() {
            @Override
            public void say(String line) {
              said.add(line);
            }
          },
          new BothPlayers().controls());
  private final Match match = game.match;
  private final Loop loop = OneKeyboardLoop.builder(game).clock(new ManualClock()).seed(1).build();

  private void key(int code, boolean down) {
    loop.send(new KeyChange(code, down));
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
      loop.advance(1_000_000_000 / Match.TICKS_PER_SECOND);
    }
  }

  @Test
  void eachPlayerMovesByTheirOwnKeysAsFarAsTheWall() {
    key(KeyEvent.VK_W, true);
    key(KeyEvent.VK_DOWN, true);
    run(120);
    assertThat(match.round.one.place).isEqualTo(new Vec(60, Fighter.RADIUS));
    assertThat(match.round.two.place)
        .isEqualTo(new Vec(Arena.WIDTH - 60, Arena.HEIGHT - Fighter.RADIUS));
  }

  @Test
  void aTapFiresOneShotAndItsHitStopsTheRoundForAMoment() {
    tap(KeyEvent.VK_F);
    runUntil(() -> match.phase == Match.Phase.FIGHT);
    assertThat(match.round.shots).as("shots before the fight").isEmpty();
    tap(KeyEvent.VK_F);
    run(30);
    assertThat(match.round.shots).hasSize(1);
    runUntil(() -> match.round.two.health == 2);
    Vec hit = match.round.two.place;
    run(5);
    assertThat(match.round.two.place).isEqualTo(hit);
    run(5);
    assertThat(match.round.two.place.x()).isGreaterThan(hit.x());
  }

  @Test
  void ofTwoHitsInOneTickTheLongerStopCounts() {
    runUntil(() -> match.phase == Match.Phase.FIGHT);
    match.round.two.health = 1;
    tap(KeyEvent.VK_F);
    tap(KeyEvent.VK_K);
    runUntil(() -> match.round.two.health == 0);
    assertThat(match.round.one.health).isEqualTo(2);
    run(16);
    assertThat(loop.time().of(match.round).isPaused()).isTrue();
    run(3);
    assertThat(loop.time().of(match.round).isPaused()).isFalse();
  }

  @Test
  void aDashSendsAShotBack() {
    runUntil(() -> match.phase == Match.Phase.FIGHT);
    tap(KeyEvent.VK_F);
    runUntil(() -> match.round.shots.stream().anyMatch(shot -> shot.place.x() > 420));
    tap(KeyEvent.VK_L);
    runUntil(() -> match.round.shots.isEmpty());
    assertThat(match.round.one.health).isEqualTo(2);
    assertThat(match.round.two.health).isEqualTo(3);
  }

  @Test
  void aPickUpTriplesShotsForSixSeconds() {
    runUntil(() -> match.round.pickUp != null);
    match.round.one.place = match.round.pickUp;
    run(1);
    tap(KeyEvent.VK_F);
    run(1);
    assertThat(match.round.shots).hasSize(3);
    run(350);
    assertThat(match.round.one.boosts).isOne();
    run(30);
    assertThat(match.round.one.boosts).isZero();
  }

  @Test
  void threeRoundsWinAMatchAndAnotherBegins() {
    key(KeyEvent.VK_K, true);
    runUntil(() -> match.phase == Match.Phase.MATCH_OVER);
    assertThat(said)
        .containsExactly("Round to player 2", "Round to player 2", "Player 2 wins 3 to 0");
    runUntil(() -> match.phase == Match.Phase.FIGHT);
    assertThat(match.wins).containsExactly(0, 0);
  }

  @Test
  void theRulesImportNothingOfTheNetworkOrTheScreen() throws IOException {
    try (Stream<Path> files =
        Files.list(Path.of("src/main/java/dev/loopsmith/examples/duel/rules"))) {
      for (Path file : files.toList()) {
        assertThat(file)
            .content()
            .doesNotContainPattern("import (dev.loopsmith.examples|java.n|java.awt|javax)")
            .doesNotContain("LoopRollback");
      }
    }
  }

  @Test
  void equalPlayIsADraw() {
    key(KeyEvent.VK_F, true);
    key(KeyEvent.VK_K, true);
    runUntil(() -> match.phase == Match.Phase.ROUND_OVER);
    assertThat(said).containsExactly("The round is drawn");
    assertThat(match.wins).containsExactly(0, 0);
  }
}
