package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A game that does not record or go back needs none of that code, and a plain one little else. */
class CoreAloneIT {
  @TempDir static Path folder;
  private static Path classes;
  private static Jars withoutRewind;

  @BeforeAll
  static void removeRewind() throws Exception {
    Path runtime = Files.copy(Jars.jarOf("loop-runtime"), folder.resolve("core.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(runtime);
        Stream<Path> rewind = Files.walk(jar.getPath("dev/loopsmith/runtime/rewind"))) {
      for (Path file : rewind.filter(Files::isRegularFile).toList()) {
        Files.delete(file);
      }
    }
    withoutRewind = Jars.of(module -> module.equals("loop-runtime") ? runtime : Jars.jarOf(module));
    Path pong = Files.writeString(folder.resolve("Pong.java"), Manual.pong());
    classes = withoutRewind.compile("core", folder.resolve("classes"), pong.toString());
  }

  @Test
  void pongRunsAndLoadsAtMost110OfOurClasses() throws Exception {
    String output =
        Program.run(withoutRewind.java(Machine.THIS_JDK, classes, "-verbose:class", "Pong"));
    assertThat(output).containsPattern("adaptive" + Manual.REPORT);
    List<String> loaded = output.lines().filter(line -> line.contains("] dev.loopsmith.")).toList();
    assertThat(loaded).hasSizeBetween(50, 110);
  }

  @Test
  void soDoesAGameWithInputsTimersAndParts() throws Exception {
    assertThat(Program.run(withoutRewind.java(Machine.THIS_JDK, classes, "Level")).lines())
        .containsExactly(
            "enter hall",
            "timer hall",
            "creak",
            "leave hall 4",
            "enter cellar",
            "slam false",
            "timer cellar",
            "roll 30",
            "leave cellar 4");
  }

  @Test
  void pongLoadsNoAsmFromTheWholeJar() throws Exception {
    assertThat(Program.run(Jars.TODAY.java(Machine.THIS_JDK, classes, "-verbose:class", "Pong")))
        .contains("] dev.loopsmith.runtime.")
        .doesNotContain(RelocatedAsm.PACKAGE);
  }
}
