package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** A game whose inputs are in another module of its Gradle build. */
@ResourceLock(Gradle.LOCK)
@Tag("full")
class GradleModulesIT {
  private static final String MOVE = "moves/src/main/java/Move.java";
  private static final String GAME =
      """
      import dev.loopsmith.*;
      import java.nio.file.*;
      @LoopConfig
      public class Pong {
        @Checksum int score;
        @OnInput void on(Move move) { System.out.println("Got " + move); }
        static void play(Loop loop) {
          try (loop) { loop.advance(50_000_000); }
        }
        public static void main(String[] args) throws Exception {
          Path file = Path.of("game.replay");
          Files.deleteIfExists(file);
          Loop loop = PongLoop.builder(new Pong()).record(file).build();
          loop.send(new Move(1, 2));
          play(loop);
          play(PongLoop.builder(new Pong()).replay(file).build());
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void aReplayThroughAStaleLoopSaysToRebuild() throws Exception {
    Machine.program("gradle");
    Project project =
        new Project(folder)
            .write("settings.gradle", "include 'moves'")
            .write("moves/build.gradle", "plugins { id 'java-library' }")
            .write(MOVE, "public record Move(int x, int y) {}")
            .write(
                "build.gradle",
                Manual.block(Manual.BUILDS, "mavenLocal")
                    + "\ndependencies { implementation project(':moves') }")
            .write("src/main/java/Pong.java", GAME);
    assertThat(Gradle.run(project, "run")).contains("Got Move[x=1, y=2]\nGot Move[x=1, y=2]");

    project.write(MOVE, "public record Move(int y, int x) {}");
    assertThat(Gradle.runFailing(project, "run"))
        .contains(":compileJava UP-TO-DATE", "clean and rebuild the game")
        .containsOnlyOnce("Got ");
  }
}
