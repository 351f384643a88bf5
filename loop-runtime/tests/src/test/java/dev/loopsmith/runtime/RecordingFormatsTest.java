package dev.loopsmith.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.loopsmith.Loop;
import dev.loopsmith.ReplayException;
import dev.loopsmith.runtime.Heirloom.Move;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One game in each format: as 0.2.0 recorded it, as 0.3.0 did under rollback, and as 0.4 does. */
class RecordingFormatsTest {
  @RegisterExtension final LogCapture log = new LogCapture();

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path folder;

  private final Heirloom game = new Heirloom();

  private LoopBuilder<HeirloomLoop> builder() {
    game.keepsake = new Object[] {new Random(3), BitSet.valueOf(new long[] {5}), BigInteger.TEN};
    return HeirloomLoop.builder(game).clock(new ManualClock());
  }

  private static byte[] fixture(int format) throws IOException {
    try (InputStream in = Heirloom.class.getResourceAsStream("/heirloom-" + format + ".replay")) {
      return in.readAllBytes();
    }
  }

  private Path fileOf(byte[] bytes) throws IOException {
    return Files.write(folder.resolve("heirloom.replay"), bytes);
  }

  private void assertPlayedWhole() {
    assertThat(game.heard).containsExactly("3 DIG", "9 SELL", "15 DIG", "21 SELL", "27 DIG");
    assertThat(game.mine.depth).isBetween(0.79, 0.81);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void eachReplaysWhole(int format) throws IOException {
    assertThat(fixture(format)[9]).isEqualTo((byte) format);
    builder().replay(fileOf(fixture(format))).build().run();
    assertPlayedWhole();
    assertThat(log.lines).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void eachCatchesAGameThatDiffers(int format) throws IOException {
    game.coins = 1;
    assertThatExceptionOfType(ReplayException.class)
        .isThrownBy(builder().replay(fileOf(fixture(format))).build()::run)
        .withMessageEndingWith("after tick 0, in coins");
  }

  @Test
  void thisReleaseWritesTheFixtureOfItsFormatAndHash() throws IOException {
    Path file = folder.resolve("heirloom-3.replay");
    try (Loop loop = builder().seed(5).rollback(8).record(file).build()) {
      for (int move = 0; move < 5; move++) {
        loop.rollback()
            .submit(
                new int[] {0, 1, 2, 128, 255}[move],
                3 + 6 * move,
                move % 2 == 0 ? Move.DIG : Move.SELL);
      }
      loop.rollback().confirm(39);
      Bout.play(loop, 40);
    }
    assertThat(ReplayFuzzTest.blocksOf(Files.readAllBytes(file)))
        .withFailMessage(
            "The format or the hash of a state has changed. Once a hash is released, another needs"
                + " the next Header.STATE_HASH, and a fixture of its own: %s",
            file)
        .containsExactlyElementsOf(ReplayFuzzTest.blocksOf(fixture(3)));
  }

  @Test
  void aFileOfAnotherHashReplaysAndSaysWhatIsNotCompared() throws IOException {
    List<byte[]> blocks = ReplayFuzzTest.blocksOf(fixture(3));
    byte[] header = blocks.get(0);
    // The hash comes before the counts of the marks and the notes.
    header[header.length - 3] = 100;
    game.isNight = true;
    builder()
        .replay(fileOf(ReplayFuzzTest.fileOf(fixture(3), header, blocks.get(1))))
        .build()
        .run();
    assertPlayedWhole();
    assertThat(log.lines).singleElement().asString().contains("WARNING", "in another way");
  }

  /** Returns a fixture with these bytes before its entries, and after them. */
  private Path fileAround(int format, byte[] entry) throws IOException {
    List<byte[]> blocks = ReplayFuzzTest.blocksOf(fixture(format));
    return fileOf(
        ReplayFuzzTest.fileOf(
            fixture(format), blocks.get(0), entry, ReplayFuzzTest.joined(blocks.get(1), entry)));
  }

  @Test
  void notesArePassedOverAndPrinted() throws IOException {
    Path file = fileAround(3, ReplayFuzzTest.NOTE);
    builder().replay(file).build().run();
    assertPlayedWhole();
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Recordings.print(file, new PrintStream(printed, true, UTF_8));
    assertThat(printed.toString(UTF_8).lines())
        .containsSubsequence("Note before tick 0: gg", "Tick 3: DIG", "Note before tick 40: gg");
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aNoteMayStandWithinATick() throws IOException {
    List<byte[]> blocks = ReplayFuzzTest.blocksOf(fixture(3));
    byte[] entries = blocks.get(1);
    byte[] noted =
        ReplayFuzzTest.joined(
            Arrays.copyOf(entries, 1),
            ReplayFuzzTest.NOTE,
            Arrays.copyOfRange(entries, 1, entries.length));
    game.coins = 1;
    Path file = fileOf(ReplayFuzzTest.fileOf(fixture(3), blocks.get(0), noted));
    assertThatExceptionOfType(ReplayException.class)
        .isThrownBy(builder().replay(file).build()::run)
        .withMessageEndingWith("after tick 0, in coins");
  }

  @Test
  void aSecondEncodingOfPlayerZeroAndNotesOutOfPlaceAreDamage() throws IOException {
    builder().replay(fileAround(3, new byte[] {1, 11, 0, 0, 1})).build().run();
    builder().replay(fileAround(3, new byte[] {12, 2, 27})).build().run();
    builder().replay(fileAround(2, ReplayFuzzTest.NOTE)).build().run();
    assertThat(log.lines)
        .satisfiesExactly(
            line -> assertThat(line).contains("damaged", "player 0"),
            line -> assertThat(line).contains("damaged", "not printable"),
            line -> assertThat(line).contains("damaged", "out of range"));
  }

  @Test
  void formatThreePrintsItsPlayersAndItsHash() throws IOException {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Recordings.print(fileOf(fixture(3)), new PrintStream(printed, true, UTF_8));
    assertThat(printed.toString(UTF_8).lines())
        .containsSubsequence(
            "Checksum: the whole state, by hash 1",
            "Tick 3: DIG",
            "Tick 9, player 1: SELL",
            "Tick 27, player 255: DIG",
            "Length: 40 ticks, 0.800 s");
  }
}
