package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that each release since 0.2 has built and recorded, rebuilt today with no warning. */
@Tag("full")
@ParameterizedClass
@MethodSource("gamesOfEachRelease")
class ReleasedRecordingIT {
  private static final int MAGIC_BYTES = 8;
  private static final Map<String, Integer> FORMATS = Map.of("0.2.0", 1, "0.3.0", 2);

  @TempDir static Path root;
  private static Path rebuilt;
  private static Path releasedFiles;
  private static String releasedCalls;
  private static String releasedReplay;

  private final Release release;
  private final RecordedGame game;

  ReleasedRecordingIT(Release release, RecordedGame game) {
    this.release = release;
    this.game = game;
  }

  static Stream<Arguments> gamesOfEachRelease() throws Exception {
    return Release.all().stream()
        .flatMap(
            release -> RecordedGame.of(release).stream().map(game -> Arguments.of(release, game)));
  }

  @BeforeParameterizedClassInvocation
  static void recordWith(Release release, RecordedGame game) throws Exception {
    Path folder = root.resolve(release + "-" + game);
    Jars jars = release.jars();
    Path old = jars.compile(game.resources, folder.resolve("old"));
    releasedFiles = Files.createDirectory(folder.resolve("recordings"));
    releasedCalls = play(jars, old, game, "record", releasedFiles);
    releasedReplay = play(jars, old, game, "replay", releasedFiles);
    assertThat(releasedCalls).contains(game.signs);
    assertThat(releasedReplay).contains(game.signs);
    if (game.liveSigns.isEmpty()) {
      assertThat(releasedReplay).isEqualTo(releasedCalls);
    } else {
      assertThat(releasedCalls).contains(game.liveSigns);
    }
    rebuilt = Jars.TODAY.compile(game.resources, folder.resolve("new"));
  }

  private static String play(Jars runtime, Path classes, RecordedGame game, String way, Path files)
      throws Exception {
    return Program.run(
        runtime.java(Machine.THIS_JDK, classes, game.mainClass, way, files.toString()));
  }

  @Test
  void theyMakeTheSameCalls(@TempDir Path files) throws Exception {
    assertThat(play(Jars.TODAY, rebuilt, game, "record", files)).isEqualTo(releasedCalls);
    assertThat(play(Jars.TODAY, rebuilt, game, "replay", files)).isEqualTo(releasedReplay);
  }

  @Test
  void theReleasesRecordingsReplay() throws Exception {
    byte[] file = Files.readAllBytes(Machine.childrenOf(releasedFiles).get(0));
    assertThat((int) ByteBuffer.wrap(file).getShort(MAGIC_BYTES))
        .as("the format")
        .isEqualTo(FORMATS.get(release.version()));
    assertThat(play(Jars.TODAY, rebuilt, game, "replay", releasedFiles)).isEqualTo(releasedReplay);
  }

  @Test
  void theReleaseRefusesTodaysFormatAndSaysWhy(@TempDir Path files) throws Exception {
    play(Jars.TODAY, rebuilt, game, "record", files);
    String file = Machine.childrenOf(files).get(0).toString();
    try (Program printer =
        new Program(
            release
                .jars()
                .java(Machine.THIS_JDK, files, "dev.loopsmith.runtime.Recordings", file))) {
      assertThat(printer.awaitExit(2)).contains("format version 3", "Use a newer one");
    }
  }

  /** A replay that compared no checksums would pass the other tests. */
  @Test
  void theirChecksumsStillCatchAGameThatDiffers() throws Exception {
    try (Program cheat =
        new Program(
            Jars.TODAY.java(
                Machine.THIS_JDK,
                rebuilt,
                "-Dcheat=true",
                game.mainClass,
                "replay",
                releasedFiles.toString()))) {
      assertThat(cheat.awaitExit(1)).containsPattern("ReplayException.*coins");
    }
  }
}
