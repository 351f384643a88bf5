package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopRollback;
import dev.loopsmith.examples.duel.net.Drops;
import dev.loopsmith.examples.duel.net.Terms;
import dev.loopsmith.runtime.ManualClock;
import dev.loopsmith.runtime.input.KeyChange;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkGameTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"1, 2, 8", "2, 2, 8", "3, 0, 16", "4, 10, 30", "5, 8, 0"})
  void aWholeMatchOnAPoorNetworkEndsAlikeAndReplays(long seed, int inputDelay, int window)
      throws IOException {
    try (Pair pair = new Pair(folder, seed, inputDelay, window).network(70, 30, 0.1, 0.1)) {
      pair.connect();
      Random random = new Random(seed);
      for (List<Line> cut :
          List.of(pair.lines, pair.lines.subList(0, 1), pair.lines.subList(1, 2))) {
        pair.run(random.nextInt(1000, 4000));
        pair.outage(random.nextInt(200, 3000), cut);
      }
      pair.runUntil(() -> pair.one.hasSaid("wins 3 to") && pair.two.hasSaid("wins 3 to"));
      assertThat(pair.one.said).isEqualTo(pair.two.said).last().asString().contains("wins 3 to");
      pair.run(7000);
      pair.assertInStep();
      pair.assertAgreed(1000);
      for (Peer peer : pair.peers()) {
        assertThat(peer.status.rollback().rollbacks() > 0).isEqualTo(window > 0);
        assertThat(peer.status.drops().repeated()).isPositive();
        // Closed, and not yet deleted.
        peer.side.loop().close();
      }
      for (int player = 1; player <= 2; player++) {
        Peer peer = pair.peers().get(player - 1);
        long last = peer.status.rollback().finalTick();
        assertThat(replay(recordingOf(player)).checksum(last))
            .isEqualTo(peer.status.rollback().checksum(last));
      }
    }
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theManualsLineRunsAtFullSpeed() {
    try (Pair pair = new Pair(folder, 1).network(100, 20, 0.05, 0)) {
      pair.connect();
      pair.run(6000);
      for (int i = 0; i < 10; i++) {
        pair.assertInStep();
      }
      assertThat(pair.one.status.session().pingMillis()).isBetween(190.0, 235.0);
    }
  }

  @Test
  void aRoundTripOf300MillisecondsRaisesNoFalseAlarm() {
    try (Pair pair = new Pair(folder, 1).network(150, 10, 0.05, 0)) {
      pair.connect();
      pair.run(40_000);
      pair.assertAgreed(2000);
      assertThat(pair.one.status.rollback().rollbacks()).isGreaterThan(50);
    }
  }

  @ParameterizedTest
  @CsvSource({"60, 5", "200, 5", "1000, 5", "4000, 5", "200, 80", "4000, 80"})
  void theSidesMeetAgainAfterAStallOrAnOutage(int millis, int delayMillis) {
    try (Pair pair = new Pair(folder, millis).network(delayMillis, 4, 0.02, 0)) {
      pair.connect();
      pair.run(3000);
      pair.one.stalled = true;
      pair.run(millis);
      pair.one.stalled = false;
      pair.run(4000);
      pair.assertInStep();
      pair.outage(millis, pair.lines.subList(0, 1));
      pair.run(4000);
      pair.assertInStep();
      pair.assertAgreed(800);
    }
  }

  @Test
  void aClockThatRunsFastGainsNoLead() {
    try (Pair pair = new Pair(folder, 1).network(30, 5, 0, 0)) {
      pair.replaceTwo(new Terms(2, 0, 2, 8), Pair.SECRET, () -> pair.clock.nanoTime() / 200 * 201);
      pair.connect();
      pair.run(40_000);
      pair.assertInStep();
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void bothSidesNameTheFirstTickThatDiffersAndKeepTheirRecordings(long seed) throws IOException {
    try (Pair pair = new Pair(folder, seed).network(60, 30, 0.3, 0.1)) {
      pair.connect();
      pair.run(2000);
      // A rollback may undo the fault, so it is made until it has been noticed.
      pair.runUntil(
          () -> {
            pair.two.match.winner = 2;
            return pair.one.status.isMismatched() || pair.two.status.isMismatched();
          });
      pair.outage(1500, pair.lines);
      pair.runUntil(() -> !pair.one.isPlaying() && !pair.two.isPlaying());
      int first = 0;
      while (pair.one.checksums.get(first).equals(pair.two.checksums.get(first))) {
        first++;
      }
      pair.run(1000);
      for (int player = 1; player <= 2; player++) {
        Peer peer = pair.peers().get(player - 1);
        String verdict = "The two games first differ at tick " + first + ".";
        assertThat(peer.said).contains(verdict, "This side's recording is " + recordingOf(player));
        assertThat(peer.notice).contains("Press Enter", verdict);
        peer.side.loop().send(new KeyChange(KeyEvent.VK_ENTER, true));
      }
      assertThat(replay(recordingOf(1)).checksum(first)).isEqualTo(pair.one.checksums.get(first));
      pair.connect();
      pair.run(2000);
      pair.assertAgreed(50);
    }
    assertThat(folder.toFile().list()).hasSize(2);
  }

  @Test
  void silenceWarnsThenEndsTheGameAndASecondCanStart() {
    try (Pair pair = new Pair(folder, 1)) {
      pair.connect();
      pair.run(2000);
      pair.outage(700, pair.lines);
      assertThat(pair.peers()).allMatch(peer -> peer.status.warning() == null);
      pair.outage(100, pair.lines);
      assertThat(pair.peers())
          .allMatch(peer -> peer.status.warning().equals("Nothing heard for 0.8 s"));
      pair.run(100);
      assertThat(pair.peers()).allMatch(peer -> peer.status.warning() == null);

      pair.outage(4900, pair.lines);
      assertThat(pair.peers()).allMatch(Peer::isPlaying);
      pair.outage(300, pair.lines);
      assertThat(pair.peers())
          .noneMatch(Peer::isPlaying)
          .allMatch(peer -> peer.notice.contains("5 seconds of silence"));
      assertThat(folder).isEmptyDirectory();

      pair.connect();
      pair.run(4000);
      pair.assertInStep();
      pair.assertAgreed(300);
    }
  }

  @Test
  void aPlayerWhoLeavesIsMissedAtOnceAndMayComeBack() {
    try (Pair pair = new Pair(folder, 1).network(20, 5, 0.05, 0)) {
      pair.connect();
      pair.run(1000);
      pair.two.side.quit();
      pair.run(200);
      assertThat(pair.one.notice).contains("The other player has left.");
      pair.replaceTwo(new Terms(2, 0, 2, 8), Pair.SECRET, pair.clock);
      pair.connect();
      pair.run(2000);
      pair.assertAgreed(100);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "2, 7, 2, 8, the secret of the tests, another build",
    "1, 0, 2, 8, the secret of the tests, Both sides are player 1",
    "2, 0, 3, 8, the secret of the tests, 3 and 8",
    "2, 0, 2, 9, the secret of the tests, 2 and 9",
    "2, 0, 2, 8, not the secret of the tests, the same secret?"
  })
  void bothSidesAreToldWhyTheyCannotPlay(
      int player, long build, int inputDelay, int window, String secret, String cause) {
    try (Pair pair = new Pair(folder, 1).network(20, 5, 0.05, 0)) {
      pair.replaceTwo(new Terms(player, build, inputDelay, window), secret, pair.clock);
      pair.run(2000);
      for (Peer peer : pair.peers()) {
        assertThat(peer.said).singleElement().asString().contains(cause);
        assertThat(peer.notice).contains(cause);
      }
      pair.replaceTwo(new Terms(2, 0, 2, 8), Pair.SECRET, pair.clock);
      pair.connect();
      pair.run(1000);
      pair.assertAgreed(40);
    }
  }

  @Test
  void forgedAndRepeatedPacketsAreCountedAndChangeNothingThatIsSent() {
    List<byte[]> earlierGame;
    try (Pair earlier = new Pair(folder, 2)) {
      earlier.connect();
      earlier.run(1000);
      earlierGame = earlier.two.out.sent;
    }
    List<byte[]> undisturbed;
    try (Pair calm = new Pair(folder, 1)) {
      calm.connect();
      calm.run(3000);
      undisturbed = List.copyOf(calm.one.out.sent);
    }
    try (Pair pair = new Pair(folder, 1)) {
      pair.connect();
      pair.run(2000);
      List<byte[]> own = List.copyOf(pair.one.out.sent);
      List<byte[]> heard = List.copyOf(pair.two.out.sent);
      Stream.of(earlierGame, own, heard).flatMap(List::stream).forEach(pair.one.in::inject);
      byte[] last = heard.get(heard.size() - 1);
      for (int i = 0; i < last.length; i++) {
        byte[] altered = last.clone();
        altered[i] ^= 1;
        pair.one.in.inject(altered);
        pair.one.in.inject(Arrays.copyOf(last, i));
        pair.run(1);
      }
      pair.one.in.inject(new byte[1201]);
      pair.run(1000 - last.length);
      Drops drops = pair.one.status.drops();
      assertThat(drops.forged()).isEqualTo(2L * last.length);
      assertThat(drops.repeated()).isEqualTo(earlierGame.size() + own.size() + heard.size());
      assertThat(drops.malformed()).isOne();
      assertThat(pair.one.out.sent).containsExactlyElementsOf(undisturbed);
    }
  }

  @Test
  void aRecordingOfAnEarlierGameStartsNoGameAndDrawsNoPacket() {
    List<byte[]> earlierGame;
    try (Pair earlier = new Pair(folder, 2)) {
      earlier.connect();
      earlier.run(1000);
      earlierGame = earlier.two.out.sent;
    }
    try (Pair pair = new Pair(folder, 1)) {
      pair.two.stalled = true;
      pair.run(1000);
      int greetingsEachSecond = pair.one.out.sent.size();
      earlierGame.forEach(pair.one.in::inject);
      pair.run(1000);
      assertThat(pair.one.isPlaying()).isFalse();
      assertThat(pair.one.out.sent).hasSize(2 * greetingsEachSecond);
      pair.two.stalled = false;
      pair.connect();
      assertThat(pair.one.status.drops().repeated()).isEqualTo(earlierGame.size());
    }
  }

  @Test
  void aBuildsFingerprintIsTheSameEachTime() {
    assertThat(Online.fingerprint()).isEqualTo(Online.fingerprint()).isNotZero();
  }

  private Path recordingOf(int player) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().endsWith(player + ".replay"))
          .findAny()
          .orElseThrow();
    }
  }

  private static LoopRollback replay(Path file) {
    Loop loop =
        OnlineLoop.builder(new Online(View.BLANK))
            .clock(new ManualClock())
            .rollback(0)
            .replay(file)
            .build();
    loop.run();
    return loop.rollback();
  }
}
