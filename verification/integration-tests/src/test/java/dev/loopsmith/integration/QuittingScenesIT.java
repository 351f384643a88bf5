package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** With {@code stopOnExit}, a hook that calls {@code System.exit} costs no other hook its call. */
@Tag("full")
class QuittingScenesIT {
  private static final List<String> ALWAYS =
      List.of(
          "title.start",
          "hud.start",
          "update",
          "key1",
          "key2",
          "game.save",
          "game.close",
          "title.stop",
          "hud.stop");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "update, thread, ''",
    "key1, pool, ''",
    "timer, host, timer",
    "title.stop, thread, ''",
    "level.start, pool, level.start level.stop",
    "game.save, host, ''",
    "game.close, thread, ''",
    "hud.stop, pool, ''"
  })
  void eachHookRunsOnceAndTheRecordingReplays(String hook, String driver, String others)
      throws Exception {
    List<String> expected = new ArrayList<>(ALWAYS);
    if (!others.isEmpty()) {
      expected.addAll(List.of(others.split(" ")));
    }
    List<String> calls = play(hook, driver);
    assertThat(calls).containsExactlyInAnyOrderElementsOf(expected);
    assertThat(calls).containsSubsequence("key1", "key2", "game.save", "game.close", "hud.stop");

    String file = folder.resolve("game.replay").toString();
    assertThat(play(hook, driver, "record", file)).as("recording").isEqualTo(calls);
    assertThat(play(hook, driver, "replay", file)).as("replaying").isEqualTo(calls);
  }

  private static List<String> play(String... arguments) throws Exception {
    try (Program game =
        new Program(
            Jars.program(QuittingScenes.class, List.of("-XX:TieredStopAtLevel=1"), arguments))) {
      return game.awaitExit(Quitting.STATUS).lines().toList();
    }
  }
}
