package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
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
    assertThat(
            Program.run(Jars.TODAY.java(Machine.jdk(version), classes, "Peer", "wrapping twice")))
        .isEqualTo(onThisJvm);
  }

  /** It makes an ordinary class of each lambda, as for Android. */
  @Test
  @Tag("full")
  void aBuildByD8GivesTheSameChecksums(@TempDir Path folder) throws Exception {
    Path built = folder.resolve("built.jar");
    String jar = Jars.jar(classes, folder.resolve("peer.jar")).toString();
    Program.run(
        Jars.TODAY.java(
            Machine.THIS_JDK,
            Jars.holding("com.android.tools.r8.D8"),
            "com.android.tools.r8.D8",
            "--classfile",
            "--release",
            "--min-api",
            "26",
            "--lib",
            Machine.THIS_JDK.toString(),
            "--output",
            built.toString(),
            jar));
    try (ZipFile zip = new ZipFile(built.toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName)).contains("Peer$0.class");
    }
    assertThat(Program.run(Jars.TODAY.java(Machine.THIS_JDK, built, "Peer"))).isEqualTo(onThisJvm);
  }

  @Test
  @Tag("full")
  void aBrowserGivesTheSameChecksums() throws Exception {
    Machine.program("chromium");
    assertThat(TeaVm.compile(classes, "Peer").problems()).isEmpty();
    assertThat(Chromium.outputOf(classes, "Peer")).isEqualToIgnoringNewLines(onThisJvm);
  }
}
