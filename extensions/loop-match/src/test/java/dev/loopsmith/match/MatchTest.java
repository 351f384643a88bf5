package dev.loopsmith.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopConfig;
import dev.loopsmith.LoopState;
import dev.loopsmith.Update;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.InputFeed;
import dev.loopsmith.runtime.input.KeyChange;
import dev.loopsmith.runtime.input.QuietChange;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the players of a match see. */
class MatchTest {
  @LoopConfig(name = "OtherLoop")
  static final class Other {
    @Update
    void update() {}
  }

  private final Table table = new Table(1);

  @AfterEach
  void close() throws IOException {
    table.close();
  }

  @Test
  void rendersAndRunsNoTickUntilTheSeatsAreFilled() {
    Table.Peer host = table.host(port -> Match.host(port, 3));
    Table.Peer guest = table.join();
    guest.shoot(1);
    table.play(2);

    assertThat(List.of(host, guest))
        .allSatisfy(
            peer -> {
              assertThat(peer.match.state()).isEqualTo(MatchState.WAITING);
              assertThat(peer.loop.time().tick()).isZero();
              assertThat(peer.game.frames).isEqualTo(120);
              assertThat(IntStream.range(0, peer.match.seats()).mapToObj(peer.match::isPresent))
                  .containsExactly(true, true, false);
            });

    Table.Peer last = table.join();
    table.play(2);
    assertThat(last.match.player()).isEqualTo(2);
    assertThat(last.loop.seed()).isEqualTo(host.loop.seed());
    assertThat(last.game.events.subList(0, 3)).extracting(Arena.Event::tick).containsOnly(0L);
    assertThat(last.game.changes())
        .containsExactly(
            new PlayerChange(0, true), new PlayerChange(1, true), new PlayerChange(2, true));
    assertThat(last.shotsOf(guest)).containsExactly(0);
  }

  @Test
  void onAGoodLineAnInputComesInTheTickThatSendNamedAndEachFrameHasOneTick() {
    Table.Peer host = table.start(2);
    Table.Peer guest = table.peers.get(1);
    table.play(3);
    long tick = guest.shoot(1);
    long before = guest.loop.time().tick();
    table.play(5);

    assertThat(host.game.shots()).extracting(Arena.Event::tick).containsExactly(tick);
    assertThat(tick - before).isBetween(1L, 4L);
    assertThat(guest.loop.time().tick()).isEqualTo(before + 300);
    assertThat(guest.match.pingMillis(1)).isBetween(40, 80);
    assertThat(guest.loop.probe().figures())
        .containsEntry("State", "playing")
        .containsKey("Seat 1 (this side)");
  }

  @Test
  void aLateInputIsMovedAndComesOnceOnEachSide() {
    Table.Peer host = table.start(2);
    Table.Peer guest = table.peers.get(1);
    guest.port.isCut = true;
    long asked = guest.shoot(1);
    table.play(0.4);
    guest.port.isCut = false;
    table.play(2);

    assertThat(guest.game.shots())
        .singleElement()
        .satisfies(shot -> assertThat(shot.tick()).isGreaterThan(asked));
    table.assertAgree(host, guest);
  }

  @Test
  void theOthersPlayOnWhileOneIsCutOffAndThatOneCatchesUp() {
    Table.Peer host = table.start(3);
    Table.Peer cut = table.peers.get(1);
    Table.Peer other = table.peers.get(2);
    new InputFeed(cut.loop).key(32, true);
    table.play(1);
    long before = other.loop.time().tick();
    cut.port.isCut = true;
    table.play(3);
    cut.shoot(1);
    int held = other.game.ticksWithKeyDown;
    table.play(3);

    assertThat(other.loop.time().tick() - before).isBetween(358L, 362L);
    assertThat(other.game.ticksWithKeyDown).isEqualTo(held).isGreaterThan(60);
    assertThat(other.match.isPresent(1)).isFalse();
    assertThat(cut.match.silence()).isBetween(Duration.ofMillis(5900), Duration.ofMillis(6100));

    cut.port.isCut = false;
    table.play(1);
    assertThat(cut.loop.time().tick() - other.loop.time().tick()).isBetween(-3L, 3L);
    assertThat(cut.game.changes()).endsWith(new PlayerChange(1, false), new PlayerChange(1, true));
    assertThat(other.shotsOf(cut)).containsExactly(0);
    assertThat(other.game.second.isDown(32)).as("a key that was held throughout").isTrue();
    table.assertAgree(cut, host);
  }

  @Test
  void aKeyThatIsPressedAgainInAnOutageIsPressedOnceAfterIt() {
    Table.Peer host = table.start(2);
    Table.Peer cut = table.peers.get(1);
    InputFeed feed = new InputFeed(cut.loop);
    feed.key(32, true);
    table.play(1);
    cut.port.isCut = true;
    table.play(3);
    feed.key(32, false);
    feed.key(32, true);
    cut.port.isCut = false;
    table.play(2);

    assertThat(host.game.presses).isEqualTo(2);
    assertThat(host.game.second.isDown(32)).isTrue();
  }

  @Test
  void aSlowLineSlowsNobodyElse() {
    table.start(3);
    Table.Peer slow = table.peers.get(1);
    Table.Peer other = table.peers.get(2);
    slow.port.delayMillis = 400;
    table.play(3);
    long before = other.loop.time().tick();
    table.eachFrame = () -> slow.shoot(1);
    table.play(5);
    table.eachFrame = () -> {};

    assertThat(other.loop.time().tick() - before).isBetween(298L, 302L);
    table.play(3);
    assertThat(other.shotsOf(slow)).isEqualTo(slow.sent());
  }

  @Test
  void aSpectatorJoinsLateAndCannotSend() {
    Table.Peer host = table.start(2);
    host.shoot(20_000);
    table.play(30);
    Table.Peer spectator = table.watch();
    table.play(1);

    assertThat(spectator.match.state()).isEqualTo(MatchState.PLAYING);
    assertThat(spectator.match.player()).isEqualTo(-1);
    assertThat(spectator.shoot(1)).isEqualTo(-1);
    new InputFeed(spectator.loop).key(32, true);
    table.play(1);
    assertThat(host.game.shots()).hasSize(1);
    assertThat(host.game.ticksWithKeyDown).isZero();
    table.assertAgree(spectator, host);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.5, 5})
  void aPauseOfThePastDoesNotHoldALateJoiner(double secondsSince) {
    table.eachGame = game -> game.pausesAt = 90;
    Table.Peer host = table.start(2);
    table.play(2);
    assertThat(table.peers).allMatch(peer -> peer.loop.state() == LoopState.PAUSED);
    table.peers.forEach(peer -> peer.loop.resume());
    table.play(secondsSince);
    Table.Peer spectator = table.watch();
    table.play(3);

    assertThat(spectator.finalTick()).isGreaterThan(host.finalTick() - 20);
    table.assertAgree(spectator, host);
  }

  @Test
  void aGuestThatIsPausedStaysSoUntilTheGameIsOver() {
    table.eachGame = game -> game.lastTick = 200;
    table.host(port -> Match.host(port, 2));
    Table.Peer guest = table.join();
    guest.loop.pause();
    table.play(2);
    assertThat(guest.loop.time().tick()).isZero();

    table.play(3);
    assertThat(guest.finalTick()).isEqualTo(200);
    assertThat(guest.match.ending().cause()).isEqualTo(MatchEnd.Cause.GAME_OVER);
  }

  @Test
  void aSideWithoutTheFocusPlaysOn() {
    table.options = (peer, builder) -> builder.pauseWhenInactive(true);
    table.start(2);
    table.peers.forEach(peer -> peer.loop.setActive(false));
    table.play(3);

    assertThat(table.peers).allMatch(peer -> peer.finalTick() > 200);
  }

  @Test
  void aKeyThatIsLetGoInAnOutageComesUpOnce() {
    Table.Peer host = table.start(2);
    Table.Peer cut = table.peers.get(1);
    InputFeed feed = new InputFeed(cut.loop);
    feed.key(32, true);
    table.play(1);
    cut.port.isCut = true;
    table.play(3);
    feed.key(32, false);
    cut.shoot(1);
    cut.port.isCut = false;
    table.play(2);

    assertThat(table.peers).allMatch(peer -> peer.game.releases == 1);
    assertThat(host.shotsOf(cut)).containsExactly(0);

    feed.key(32, true);
    feed.key(32, false);
    table.play(1);
    assertThat(table.peers).allMatch(peer -> peer.game.releases == 2);
    table.assertAgree(host, cut);
  }

  @Test
  void aPlayerHoldsOnlySoManyKeysAndLeavesNoneDown() {
    Table.Peer host = table.start(2);
    Table.Peer guest = table.peers.get(1);
    IntStream.range(0, 1000).forEach(code -> guest.loop.send(new KeyChange(code, true)));
    table.play(3);
    assertThat(host.game.presses).isEqualTo(1000);
    assertThat(host.game.releases).isEqualTo(1000 - 256);
    table.assertAgree(host, guest);

    guest.match.close();
    table.play(1);
    assertThat(host.game.releases).isEqualTo(1000);
  }

  @Test
  void theLastInputsOfOneWhoLeavesCount() {
    Table.Peer host = table.start(2);
    Table.Peer guest = table.peers.get(1);
    guest.port.isCut = true;
    guest.shoot(20_000);
    table.play(0.1);
    guest.port.isCut = false;
    guest.shoot(1);
    guest.match.close();
    table.play(0.5);

    assertThat(host.game.events)
        .extracting(Arena.Event::input)
        .last()
        .isEqualTo(new PlayerChange(1, false));
    assertThat(host.shotsOf(guest)).containsExactly(0, 1);
    assertThat(guest.port.isClosed).isTrue();
    assertThat(guest.match.ending().cause()).isEqualTo(MatchEnd.Cause.LEFT);
  }

  @Test
  void theLastInputOfAHostThatLeavesCounts() {
    Table.Peer host = table.start(2);
    host.shoot(1);
    host.match.close();
    table.play(1);
    assertThat(table.peers.get(1).shotsOf(host)).containsExactly(0);
  }

  @Test
  void aGameThatStopsItselfEndsInTheSameTickEverywhere() {
    table.eachGame = game -> game.lastTick = 200;
    table.start(3);
    table.peers.get(2).port.delayMillis = 150;
    table.play(5);

    assertThat(table.peers)
        .allSatisfy(
            peer -> {
              assertThat(peer.loop.state()).isEqualTo(LoopState.STOPPED);
              assertThat(peer.finalTick()).isEqualTo(200);
              assertThat(peer.match.ending().cause()).isEqualTo(MatchEnd.Cause.GAME_OVER);
              assertThat(peer.match.ending().isFailure()).isFalse();
            });
    assertThat(table.warnings).isEmpty();
  }

  @Test
  void aMismatchNamesItsFieldOnBothSidesAndTheOthersPlayOn() {
    Table.Peer host = table.start(3);
    Table.Peer cheat = table.peers.get(2);
    cheat.port.loss = 0.2;
    cheat.game.cheatsAt = 150;
    table.play(5);

    assertThat(host.match.mismatch()).contains("gold is 0 here, and 100 for player 2");
    assertThat(cheat.match.ending().cause()).isEqualTo(MatchEnd.Cause.MISMATCH);
    assertThat(table.warnings)
        .contains(host.match.mismatch())
        .anyMatch(line -> line.contains("gold is 100 here, and 0 for the host"));
    assertThat(table.peers.get(1).match.state()).isEqualTo(MatchState.PLAYING);
    assertThat(host.game.changes()).endsWith(new PlayerChange(2, false));
    table.peers.forEach(peer -> peer.match.close());
    assertThat(table.keptRecordings())
        .hasSize(2)
        .allSatisfy(file -> assertThat(file).isNotEmptyFile());
  }

  @ParameterizedTest
  @ValueSource(longs = {192, 197, 199, 200})
  void aMismatchInTheLastTicksIsNamed(long tick) {
    table.eachGame = game -> game.lastTick = 200;
    Table.Peer host = table.start(3);
    Table.Peer cheat = table.peers.get(2);
    cheat.port.loss = 0.2;
    cheat.port.delayMillis = 80;
    cheat.game.cheatsAt = tick;
    table.play(5);

    assertThat(host.match.mismatch()).contains("gold is 0 here, and 100 for player 2");
    assertEnded(cheat, MatchEnd.Cause.MISMATCH, "gold is 100 here, and 0 for the host");
    assertThat(table.peers.subList(0, 2))
        .allMatch(peer -> peer.match.ending().cause() == MatchEnd.Cause.GAME_OVER);
    assertThat(table.keptRecordings()).hasSize(2);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aMismatchThatEndsOneSidesGameIsNamed(int seat) {
    table.eachGame = game -> game.goldToWin = 100;
    Table.Peer host = table.start(2);
    table.peers.get(seat).game.cheatsAt = 150;
    table.play(3);

    assertThat(host.match.mismatch()).contains("after tick 150", "gold is");
    assertEnded(table.peers.get(1), MatchEnd.Cause.MISMATCH, "gold is");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void aGameThatIsOverWaitsOnlyTwoSecondsForASideThatIsCutOff(int seat) {
    table.eachGame = game -> game.lastTick = 100;
    table.start(2);
    Table.Peer waiting = table.peers.get(seat);
    table.eachFrame = () -> waiting.port.isCut = waiting.finalTick() == 100;
    table.play(3);

    assertThat(waiting.match.ending().cause()).isEqualTo(MatchEnd.Cause.GAME_OVER);
    assertThat(waiting.loop.state()).isEqualTo(LoopState.STOPPED);
  }

  @Test
  void aPlayerWhoseLastTickIsNotComparedIsNamed() {
    table.eachGame = game -> game.lastTick = 100;
    Table.Peer host = table.start(3);
    table.eachFrame = () -> table.peers.get(2).isFrozen = host.finalTick() > 90;
    table.play(3);

    assertThat(table.warnings).singleElement().asString().contains("not compared with player 2");
  }

  @Test
  void aTickThatClosesTheMatchLeavesIt() {
    Table.Peer host = table.start(2);
    Table.Peer guest = table.peers.get(1);
    guest.game.atTick(100, time -> guest.match.close());
    table.play(1);

    assertThat(guest.match.ending().cause()).isEqualTo(MatchEnd.Cause.LEFT);
    assertThat(host.game.changes()).endsWith(new PlayerChange(1, false));
  }

  @Test
  void aGuestWhoseTickStopsItAloneHasLeft() {
    Table.Peer host = table.start(2);
    Table.Peer guest = table.peers.get(1);
    guest.game.atTick(100, time -> guest.loop.stop());
    table.play(4);

    assertThat(guest.match.ending().cause()).isEqualTo(MatchEnd.Cause.LEFT);
    assertThat(host.match.state()).isEqualTo(MatchState.PLAYING);
    assertThat(table.warnings).isEmpty();
  }

  @Test
  void aGameIsOverThoughItsServerPausesJustBeforeTheLastTick() {
    table.eachGame = game -> game.lastTick = 200;
    Table.Peer server = table.host(port -> Match.serve(port, 2));
    Table.Peer guest = table.join();
    table.join();
    table.eachFrame =
        () -> {
          if (guest.loop.time().tick() > 200) {
            server.loop.pause();
          }
        };
    table.play(7);

    assertThat(server.finalTick()).isLessThan(200);
    assertThat(guest.match.ending().cause()).isEqualTo(MatchEnd.Cause.GAME_OVER);
  }

  @Test
  void afterAStopFromAFinalEffectEverySideDrawsTheSameLastTick() {
    table.start(3);
    table.peers.get(2).port.delayMillis = 150;
    for (Table.Peer peer : table.peers) {
      peer.game.atTick(200, time -> time.whenFinal(peer.loop::stop));
    }
    table.play(4);

    assertThat(table.peers)
        .allMatch(peer -> peer.match.ending().cause() == MatchEnd.Cause.GAME_OVER);
    assertThat(table.peers).extracting(peer -> peer.game.drawnTick).containsOnly(201L);
  }

  @Test
  void aHostThatPausesHoldsTheOthersWhoAreToldSo() {
    Table.Peer host = table.start(2);
    host.loop.pause();
    table.play(3);

    assertThat(table.peers).extracting(peer -> peer.match.state()).containsOnly(MatchState.PAUSED);
    assertThat(table.peers.get(1).loop.time().tick() - host.loop.time().tick()).isBetween(-3L, 5L);

    host.loop.resume();
    table.play(1);
    assertThat(table.peers)
        .allMatch(peer -> peer.match.state() == MatchState.PLAYING && peer.finalTick() > 110);
  }

  @Test
  void aGameThatThrowsKeepsItsRecordingAndSaysGoodbye() {
    Table.Peer host = table.start(2);
    host.loop.execute(
        () -> {
          throw new ArithmeticException();
        });
    assertThatThrownBy(() -> table.play(1)).isInstanceOf(ArithmeticException.class);
    table.play(1);

    assertEnded(host, MatchEnd.Cause.FAILED, "threw an exception");
    assertEnded(table.peers.get(1), MatchEnd.Cause.HOST_FAILED, "The host's game threw");
    assertThat(table.keptRecordings()).hasSize(1);
  }

  @Test
  void aFullMatchSaysSo() {
    table.start(2);
    Table.Peer third = table.join();
    table.play(2);
    assertEnded(third, MatchEnd.Cause.FULL, "The match is full");
  }

  @Test
  void aHostThatLeavesOrVanishesIsNamed() {
    Table.Peer host = table.start(3);
    table.peers.get(2).port.isCut = true;
    host.match.close();
    Table.Peer late = table.join();
    table.play(1);
    assertEnded(table.peers.get(1), MatchEnd.Cause.HOST_LEFT, "The host has left");

    table.play(10);
    assertEnded(table.peers.get(2), MatchEnd.Cause.NO_ANSWER, "has gone");
    assertEnded(late, MatchEnd.Cause.NO_ANSWER, "side0:7700 does not answer");
  }

  @Test
  void anotherBuildIsRefused() {
    table.host(port -> Match.host(port, 2));
    try (Match other = Match.join(table.invite, table.network.newPort())) {
      Loop loop = other.build(OtherLoop.builder(new Other()).clock(new ManualClock()));
      table.eachFrame = () -> loop.advance(Table.FRAME_NANOS);
      table.play(1);

      assertThat(other.ending().cause()).isEqualTo(MatchEnd.Cause.OTHER_BUILD);
      assertThat(table.peers.get(0).match.state()).isEqualTo(MatchState.WAITING);
    }
  }

  @Test
  void aFullLogShutsOutOnlyThoseWhoComeLater() {
    Table.Peer host = table.host(port -> Match.hosted(port, 2, true, 20_000));
    Table.Peer guest = table.join();
    for (int second = 0; second < 5; second++) {
      table.play(1);
      guest.shoot(8000);
    }
    Table.Peer late = table.watch();
    table.play(2);

    assertEnded(late, MatchEnd.Cause.TOO_LATE, "no longer has the inputs");
    assertThat(host.shotsOf(guest)).isEqualTo(guest.sent());
    table.assertAgree(host, guest);
  }

  @Test
  void whatCannotBeSentIsRefusedAtTheCall() {
    Table.Peer host = table.start(2);
    assertThatThrownBy(() -> host.shoot(40_000))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("32768");
    assertThatThrownBy(() -> host.loop.send(new PlayerChange(1, false)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("PlayerChange");
    assertThatThrownBy(() -> host.loop.send(new QuietChange(new KeyChange(32, true), null)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("QuietChange");
  }

  private void assertEnded(Table.Peer peer, MatchEnd.Cause cause, String words) {
    assertThat(peer.match.state()).isEqualTo(MatchState.ENDED);
    assertThat(peer.match.ending().cause()).isEqualTo(cause);
    assertThat(peer.match.ending().isFailure()).isEqualTo(cause != MatchEnd.Cause.HOST_LEFT);
    assertThat(peer.match.ending().message()).contains(words).isIn(table.warnings);
    assertThat(peer.loop.state()).isEqualTo(LoopState.STOPPED);
    assertThat(peer.loop.probe().figures()).containsEntry("State", peer.match.ending().message());
  }
}
