package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the newest compiler could do differently. */
@Tag("full")
class NewJavacIT {
  @TempDir Path folder;

  @Test
  void everyJdkWritesTheSameLoop() throws Exception {
    assertThat(loopFromJavac(25)).isEqualTo(loopFromJavac(17));
  }

  private String loopFromJavac(int jdk) throws Exception {
    Project project =
        new Project(folder.resolve("" + jdk), folder)
            .on(Machine.jdk(jdk))
            .write("Pong.java", Manual.pong());
    project.run(
        "javac -cp '%s' -processorpath '%s' -d out Pong.java"
            .formatted(Jars.TODAY.runtime(), Jars.TODAY.processor()));
    return project.read("out/PongLoop.java");
  }

  @Test
  void aGameInACompactSourceFileIsOneErrorAtItsLine() throws Exception {
    Project project =
        new Project(folder)
            .on(Machine.jdk(25))
            .write(
                "Main.java",
                """
              @dev.loopsmith.LoopConfig
              static class Game { @dev.loopsmith.Update void update() {} }
              void main() {}
              """);
    assertThat(
            project.runFailing(
                Manual.block(Manual.BUILDS, "javapoet")
                    + "javac -cp \"$RUNTIME\" -processorpath \"$PROCESSOR\" -d out Main.java"))
        .contains("Main.java:2: error: Game is in a compact source file", "1 error");
  }
}
