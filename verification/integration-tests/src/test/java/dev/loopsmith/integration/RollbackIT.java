package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One build of a game, as the peers of a match may run it. */
class RollbackIT {
  @TempDir static Path classes;
  private static String onThisJvm;

  @BeforeAll
  static void play() throws Exception {
    Jars.TODAY.compile("peer", classes, "--release", "8");
    onThisJvm = Program.run(Jars.TODAY.java(Machine.THIS_JDK, classes, "Peer"));
  }

  @Test
  void inputsOnTimeAndLateEndAlike() {
    List<String> lines = onThisJvm.strip().lines().toList();
    assertThat(lines.get(0)).startsWith("0 rollbacks: 20 sounds, ");
    // One for each of the 20 inputs, and one to undo the first tick's failure.
    assertThat(lines).containsExactly(lines.get(0), "21" + lines.get(0).substring(1));
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17, 25})
  @Tag("full")
  void everyJavaGivesTheSameChecksums(int version) throws Exception {
    assertThat(Program.run(Jars.TODAY.java(Machine.jdk(version), classes, "Peer")))
        .isEqualTo(onThisJvm);
  }

  @Test
  @Tag("full")
  void aBrowserGivesTheSameChecksums() throws Exception {
    Machine.program("chromium");
    assertThat(TeaVm.compile(classes, "Peer").problems()).isEmpty();
    assertThat(Chromium.outputOf(classes, "Peer")).isEqualToIgnoringNewLines(onThisJvm);
  }
}
