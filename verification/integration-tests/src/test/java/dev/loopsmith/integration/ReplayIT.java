package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ResourceLock(Windows.PREFIX)
class ReplayIT {
  private static final Pattern TOTAL = Pattern.compile("total -?\\d+ -?\\d+");

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void compile() throws Exception {
    classes = Jars.TODAY.compile("portable", folder.resolve("classes"), "--release", "8");
  }

  private static String totalOf(ProcessBuilder game) throws Exception {
    return TOTAL.matcher(Program.run(game)).results().findFirst().orElseThrow().group();
  }

  @ParameterizedTest
  @ValueSource(strings = {"8", "25", "Windows"})
  @Tag("full")
  void aRecordingReplaysOnAnotherJvm(String jvm) throws Exception {
    Path file = folder.resolve(jvm + ".replay");
    ProcessBuilder replay =
        jvm.equals("Windows")
            ? Windows.java(
                Jars.path(classes, Jars.TODAY.runtime()),
                "-Dloopsmith.replay=" + Windows.path(file),
                "Dice")
            : Jars.TODAY.java(
                Machine.jdk(Integer.parseInt(jvm)), classes, "-Dloopsmith.replay=" + file, "Dice");
    String recorded =
        totalOf(Jars.TODAY.java(Machine.jdk(17), classes, "-Dloopsmith.record=" + file, "Dice"));
    assertThat(totalOf(replay)).isEqualTo(recorded);
  }

  @Test
  @Tag("full")
  void java8RecordsAndReplaysInputsOfSeveralFields() throws Exception {
    Path file = folder.resolve("bets.replay");
    Path java8 = Machine.jdk(8);
    String recorded =
        totalOf(Jars.TODAY.java(java8, classes, "-Dloopsmith.record=" + file, "Dice"));
    assertThat(
            Program.run(
                Jars.TODAY.java(
                    java8, classes, "dev.loopsmith.runtime.Recordings", file.toString())))
        .containsPattern("Bet\\[on=(HIGH|LOW), odds=[1-5], stake=\\d+]");
    assertThat(totalOf(Jars.TODAY.java(java8, classes, "-Dloopsmith.replay=" + file, "Dice")))
        .isEqualTo(recorded);
  }

  @Test
  void aGameThatHangsAndIsKilledLeavesAFileWithItsLastTick() throws Exception {
    Path file = folder.resolve("killed.replay");
    ProcessBuilder print =
        Jars.TODAY.java(
            Machine.THIS_JDK, classes, "dev.loopsmith.runtime.Recordings", file.toString());
    String recorded;
    try (Program game =
        new Program(
            Jars.TODAY.java(
                Machine.THIS_JDK, classes, "-Dloopsmith.record=" + file, "Dice", "hang"))) {
      recorded = game.awaitOutput(TOTAL.pattern() + "(?=\\s)").group();
      game.await(
          "the last tick in the file",
          () -> file.toFile().length() > 0 && Program.run(print).contains("Length: 101 ticks"));
      game.process.destroyForcibly().waitFor();
    }
    assertThat(Program.run(print)).contains("was cut short");
    assertThat(
            totalOf(
                Jars.TODAY.java(
                    Machine.THIS_JDK, classes, "-Xmx16m", "-Dloopsmith.replay=" + file, "Dice")))
        .isEqualTo(recorded);
  }
}
