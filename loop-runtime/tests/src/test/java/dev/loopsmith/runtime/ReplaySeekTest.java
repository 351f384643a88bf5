package dev.loopsmith.runtime;

import static dev.loopsmith.runtime.Quest.play;
import static dev.loopsmith.runtime.Quest.send;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopState;
import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.Quest.Order;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ReplaySeekTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path folder;

  private Quest game = new Quest();

  private Path file() {
    return folder.resolve("quest.replay");
  }

  /**
   * Runs ticks 0 to 30, 10 to 60, 40 to 49 and 45 to 54. The fixture of format 2 is such a game.
   */
  static void playWithJumps(Loop loop) {
    play(loop, 9);
    send(loop, Order.SAVE);
    play(loop, 20);
    send(loop, Order.LOAD);
    send(loop, Order.POWER);
    play(loop, 49);
    send(loop, Order.REWIND);
    send(loop, Order.SPAWN);
    play(loop, 9);
    for (long tick : new long[] {20, 50, 45}) {
      loop.history().seek(tick);
      loop.advance(0);
    }
    play(loop, 10);
    loop.close();
  }

  private Quest recordJumps() {
    Quest played = game;
    playWithJumps(played.builder().record(file()).keepHistory(Duration.ofSeconds(2)).build());
    game = new Quest();
    return played;
  }

  private Loop scrubber() {
    Loop loop = game.builder().replay(file()).keepHistory(Duration.ofMillis(1)).build();
    loop.pause();
    return loop;
  }

  private static void seek(Loop loop, long tick) {
    assertThat(loop.history().seek(tick)).isEqualTo(tick);
    loop.advance(0);
    assertThat(loop.time().tick()).isEqualTo(tick);
  }

  @Test
  void aRunThatWentBackReplaysWithTheSameCallsAndNoHistoryOfItsOwn() {
    Quest played = recordJumps();
    game.builder().replay(file()).build().run();
    assertThat(game.calls).isEqualTo(played.calls).contains("SPAWN 40");
    assertThat(List.of(game.ticks, game.luck)).containsExactly(55, played.luck);
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aSeekOfTheFirstTickKeepsTheRateThatWasSetBeforeIt() {
    Loop recording = game.builder().record(file()).keepHistory(Duration.ofSeconds(2)).build();
    recording.setUpdatesPerSecond(100);
    play(recording, 5);
    recording.history().seek(0);
    play(recording, 2);
    recording.close();
    Loop replay = new Quest().builder().replay(file()).build();
    replay.run();
    assertThat(List.of(recording.time().seconds(), replay.time().seconds())).containsOnly(0.04);
    assertThat(replay.time().tick()).isEqualTo(4);
  }

  @Test
  void theFixtureOfFormatTwoReplaysAndPrints() throws IOException {
    try (InputStream fixture = getClass().getResourceAsStream("/format-2.replay")) {
      Files.copy(fixture, file());
    }
    game.builder().replay(file()).build().run();
    assertThat(game.calls)
        .containsExactly("start", "SAVE 9", "LOAD 30", "POWER 10", "REWIND 60", "SPAWN 40", "stop");
    assertThat(log.lines).isEmpty();

    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Recordings.print(file(), new PrintStream(printed, true, UTF_8));
    assertThat(printed.toString(UTF_8).lines())
        .containsSubsequence(
            "Restores tick 10",
            "Tick 10: POWER",
            "Seeks tick 40",
            "Seeks tick 45",
            "Length: 102 ticks, 2.040 s");
  }

  @Test
  void formatOneHasNoJumps() throws IOException {
    byte[] bytes;
    try (InputStream fixture = getClass().getResourceAsStream("/format-2.replay")) {
      bytes = fixture.readAllBytes();
    }
    bytes[9] = 1;
    Files.write(file(), bytes);
    game.builder().replay(file()).build().run();
    assertThat(log.lines).singleElement().asString().contains("is damaged");
  }

  @Test
  void aReplayThatDoesNotRestoreWhereTheRecordingDidDiffers() {
    Loop recording = game.builder().record(file()).build();
    game.inUpdate = loop -> game.saved = game.ticks == 5 ? loop.history().snapshot() : game.saved;
    play(recording, 9);
    game.inUpdate = loop -> loop.history().restore(game.saved);
    play(recording, 3);
    recording.close();
    assertThatThrownBy(new Quest().builder().replay(file()).build()::run)
        .isInstanceOf(ReplayException.class)
        .hasMessageContaining("after tick 9, in the tick that history() went to");
  }

  @Test
  void anyTickOfALongRecordingIsReachedWithFewReruns() {
    Loop recording = game.builder().record(file()).build();
    int[] luck = new int[100_000];
    for (int tick = 0; tick < luck.length; tick++) {
      luck[tick] = game.luck;
      send(recording, tick % 2 == 0 ? Order.SPAWN : Order.KILL);
    }
    recording.close();

    game = new Quest();
    Loop loop = scrubber();
    assertThat(List.of(loop.history().earliestTick(), loop.history().latestTick()))
        .containsExactly(0L, 99_999L);
    seek(loop, 99_999);
    for (int tick : new Random(1).ints(200, 0, luck.length).toArray()) {
      game.calls.clear();
      seek(loop, tick);
      assertThat(game.luck).isEqualTo(luck[tick]);
      assertThat(game.calls).hasSizeLessThan(130);
    }
    assertThat(loop.metrics().updates()).isZero();
    loop.resume();
    seek(loop, 99_990);
    play(loop, 11);
    assertThat(loop.state()).isEqualTo(LoopState.STOPPED);
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aTickThatRanTwiceIsSoughtInTheDirectionOfTravel() {
    recordJumps();
    Loop loop = scrubber();
    assertThat(loop.history().latestTick()).isEqualTo(60);
    seek(loop, 20);
    assertThat(game.powered).isFalse();
    seek(loop, 60);
    seek(loop, 20);
    assertThat(game.powered).isTrue();
    seek(loop, 5);
    loop.resume();
    play(loop, 200);
    assertThat(game.ticks).isEqualTo(55);
    assertThat(log.lines).isEmpty();
  }

  @Test
  void ticksThatArePassedOverMakeNoSoundAndLeaveTheControlsAlone() {
    recordJumps();
    List<String> effects = new ArrayList<>();
    game.inUpdate =
        loop -> {
          boolean rerun = loop.time().isRerun();
          loop.time().once("step", () -> effects.add("sound " + rerun));
          loop.time().whenFinal(() -> effects.add("final " + rerun));
          loop.setSpeed(loop.speed() / 2);
        };
    Loop loop = scrubber();
    seek(loop, 2);
    loop.step(1);
    loop.advance(0);
    assertThat(effects).containsExactly("final true", "final true", "sound false", "final false");
    assertThat(loop.speed()).isEqualTo(0.5);
  }

  @Test
  void aFileThatWasCutShortIsSoughtUpToItsEndWithOneWarning() throws IOException {
    Loop recording = game.builder().record(file()).build();
    play(recording, 20_000);
    recording.close();
    byte[] bytes = Files.readAllBytes(file());
    Files.write(file(), Arrays.copyOf(bytes, bytes.length - 9));
    game = new Quest();
    Loop loop = scrubber();
    long latest = loop.history().latestTick();
    assertThat(latest).isBetween(10_000L, 19_999L);
    seek(loop, latest);
    seek(loop, 1);
    seek(loop, latest);
    loop.resume();
    play(loop, 2);
    assertThat(log.lines).singleElement().asString().contains("was cut short");
  }
}
