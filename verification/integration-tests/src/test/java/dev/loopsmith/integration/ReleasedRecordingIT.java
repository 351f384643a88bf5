package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games with inputs, timers, parts and checksums, built and recorded by each release since 0.2. */
@ParameterizedClass
@MethodSource("releasesThatRecord")
class ReleasedRecordingIT {
  @TempDir static Path root;
  private static String releasedCalls;

  private final Path folder;

  ReleasedRecordingIT(Release release) {
    folder = root.resolve(release.version());
  }

  static List<Release> releasesThatRecord() throws Exception {
    return Release.all().stream().skip(1).toList();
  }

  @BeforeParameterizedClassInvocation
  static void recordWith(Release release) throws Exception {
    Path folder = root.resolve(release.version());
    Jars jars = release.jars();
    Path old = jars.compile("recorded", folder.resolve("old"));
    releasedCalls = play(jars, old, "record", folder);
    assertThat(releasedCalls)
        .contains("Move[", "Shout[", "LEFT in", "coins", "drip", "leave 25", "think");
    assertThat(releasedCalls.lines().filter(line -> line.startsWith("tick 110 "))).hasSize(4);
    Jars.TODAY.compile("recorded", folder.resolve("new"));
  }

  private static String play(Jars runtime, Path classes, String way, Path files) throws Exception {
    return Program.run(runtime.java(Machine.THIS_JDK, classes, "Quests", way, files.toString()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"old", "new"})
  void itsClassFilesAndRecompiledOnesMakeTheSameCalls(String classes) throws Exception {
    Path files = Files.createDirectory(folder.resolve(classes + "-recordings"));
    assertThat(play(Jars.TODAY, folder.resolve(classes), "record", files)).isEqualTo(releasedCalls);
    assertThat(play(Jars.TODAY, folder.resolve(classes), "replay", files)).isEqualTo(releasedCalls);
  }

  @ParameterizedTest
  @ValueSource(strings = {"old", "new"})
  void itsRecordingsReplayOnBoth(String classes) throws Exception {
    assertThat(play(Jars.TODAY, folder.resolve(classes), "replay", folder))
        .isEqualTo(releasedCalls);
  }

  /** A replay that compared no checksums would pass the other tests. */
  @ParameterizedTest
  @ValueSource(strings = {"old", "new"})
  void theirChecksumsStillCatchAGameThatDiffers(String classes) throws Exception {
    try (Program game =
        new Program(
            Jars.TODAY.java(
                Machine.THIS_JDK,
                folder.resolve(classes),
                "-Dcheat=true",
                "Quests",
                "replay",
                folder.toString()))) {
      assertThat(game.awaitExit(1)).contains("ReplayException", "coins");
    }
  }
}
