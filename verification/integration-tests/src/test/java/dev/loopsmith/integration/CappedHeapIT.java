package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games whose past would fill their heap several times over, if nothing held it to its limit. */
@Tag("full")
class CappedHeapIT {
  private static final String WARNING = "shorter than was asked";

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void compile() throws Exception {
    classes = Jars.TODAY.compile("hoarding", folder.resolve("classes"), "--release", "8");
  }

  private static String run(int jdk, int megabytes, Object... arguments) throws Exception {
    List<String> all = new ArrayList<>(List.of("-Xmx" + megabytes + "m", "Hoarder"));
    for (Object argument : arguments) {
      all.add(argument.toString());
    }
    return Program.run(Jars.TODAY.java(Machine.jdk(jdk), classes, all.toArray(String[]::new)));
  }

  @ParameterizedTest
  @CsvSource({
    "17, 128, array, 1, short, 100",
    "17, 384, array, 10, short, 20",
    "17, 64, array, 1, rollback0, 100",
    "17, 384, array, 10, rollback0, 20",
    "17, 32, snake, 1, short, 4000",
    "8, 128, snake, 10, short, 1500",
    "17, 128, memory, 1, rollback8, 30",
    "25, 1024, memory, 10, rollback8, 12"
  })
  void aShortPastTakesLittle(int jdk, int megabytes, String what, int scale, String how, int ticks)
      throws Exception {
    assertThat(run(jdk, megabytes, what, scale, how, ticks)).contains("Ended at " + ticks + ".");
  }

  @ParameterizedTest
  @CsvSource({
    "17, 64, image, 1, 200",
    "25, 256, image, 10, 60",
    "8, 64, string, 1, 300",
    "17, 128, string, 10, 200",
    "17, 64, number, 1, 200",
    "17, 64, map, 1, 500",
    "17, 64, autosave, 1, 200",
    "17, 256, autosave, 10, 60"
  })
  void aLongPastIsShorterWithOneWarning(int jdk, int megabytes, String what, int scale, int ticks)
      throws Exception {
    assertThat(run(jdk, megabytes, what, scale, "long", ticks))
        .containsOnlyOnce(WARNING)
        .contains("Ended at " + ticks + ".")
        .doesNotContain("Kept 0.");
  }

  @ParameterizedTest
  @CsvSource({"256, array", "256, memory"})
  void rollbackPredictsLessWithOneWarning(int megabytes, String what) throws Exception {
    assertThat(run(17, megabytes, what, 10, "rollback8", 15))
        .containsOnlyOnce("waits for inputs sooner")
        .contains("Ended at 15.");
  }

  @ParameterizedTest
  @CsvSource({"256, 10, together", "64, 40, together", "64, 40, stalled", "64, 40, ended"})
  void theFinalStatesOfManyLoopsShareOneBudget(int megabytes, int loops, String how)
      throws Exception {
    assertThat(run(17, megabytes, "room", loops, how, 250)).contains("Ended at 250.");
  }

  /** The history of these 1,500 ticks takes 160 MB, and in the smaller heap it is cut to 64. */
  @ParameterizedTest
  @CsvSource({"1, 1024, 1500, 320", "10, 256, 200, 256"})
  void aLongRewindReplays(int scale, int liveMegabytes, int ticks, int megabytes) throws Exception {
    Path file = folder.resolve("rewind" + scale + ".replay");
    String live = run(17, liveMegabytes, "entities", scale, "rewind", ticks, file);
    assertThat(run(17, megabytes, "entities", scale, "replay", ticks, file))
        .contains(live.substring(live.indexOf("Ended at")));
  }

  @Test
  void theStatesThatAReplayKeepsForItsViewerAreLimited() throws Exception {
    Path file = folder.resolve("images.replay");
    run(17, 48, "image", 1, "record", 2000, file);
    assertThat(run(17, 48, "image", 1, "view", 2000, file)).contains("Ended at 1000.");
  }
}
