package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The compiler does not copy a component's annotation to an accessor that is written out. */
class ComponentChecksumTest {
  private static final String GAME =
      """
      import dev.loopsmith.*;
      @LoopConfig(updatesPerSecond = 20)
      public class Game {
        @LoopPart final Score score;
        Game(int total) { score = new Score(total); }
        @Update void update() {}
        public static void main(String[] args) {
          java.nio.file.Path file = java.nio.file.Path.of("%s");
          shapes.Calls.play(GameLoop.builder(new Game(1)).record(file).build());
          try {
            shapes.Calls.play(GameLoop.builder(new Game(2)).replay(file).build());
            shapes.Calls.add("same");
          } catch (RuntimeException difference) {
            shapes.Calls.add(difference.getMessage());
          }
        }
      }
      """;

  @TempDir Path scratch;

  private Build build(String place, String type) throws Exception {
    Path folder = scratch.resolve("game");
    Files.writeString(
        Files.createDirectories(folder.resolve(place)).resolve("Score.java"),
        "record Score(@dev.loopsmith.Checksum %s total) { public %1$s total() { return total; } }"
            .formatted(type));
    Files.writeString(
        folder.resolve("Game.java"),
        GAME.formatted(scratch.resolve("game.replay").toString().replace('\\', '/')));
    return Build.of(Build.JAVAC, folder, scratch);
  }

  @ParameterizedTest
  @ValueSource(strings = {"source", "library"})
  void itIsHashedAllTheSame(String place) throws Exception {
    Build build = build(place, "int");
    assertThat(build.diagnostics()).isEmpty();
    assertThat(build.play("Game")).contains("score.total");
  }

  @Test
  void oneThatCannotBeHashedStillCompilesWithANote() throws Exception {
    Build build = build("source", "Object");
    assertThat(build.diagnostics()).hasSize(1);
    assertThat(build.diagnostics().get(0).getKind()).isEqualTo(Diagnostic.Kind.NOTE);
    assertThat(build.diagnostics().get(0).getMessage(Locale.ROOT))
        .startsWith("Score.total() cannot be hashed, because of the type java.lang.Object")
        .endsWith("its @Checksum does nothing");
    assertThat(build.play("Game")).isEqualTo("same");
  }
}
