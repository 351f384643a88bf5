package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A library's record changes, and the game is not compiled again, as happens under Gradle. */
class StaleLoopTest {
  private static final String GAME =
      """
      import dev.loopsmith.*;
      @LoopConfig(updatesPerSecond = 20)
      public class Game {
        @OnInput void on(Move move) { shapes.Calls.add(move.x(), move.y()); }
        public static void main(String[] args) {
          java.nio.file.Path file = java.nio.file.Path.of("%s");
          Loop loop = GameLoop.builder(new Game()).record(file).build();
          loop.send(new Move(%s));
          shapes.Calls.play(loop);
          try {
            shapes.Calls.play(GameLoop.builder(new Game()).replay(file).build());
          } catch (RuntimeException refusal) {
            shapes.Calls.add(refusal.getMessage());
          }
        }
      }
      """;

  @TempDir Path scratch;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int | 1, 2 | (int x, int y) {} | 1 2 1 2",
        "int | 3, 3 | (int y, int x) {} | 3 3 3 3",
        "int | 1, 2 | (int x, int y) { public Move { x += 10; } } | 11 2 21 2",
        "int | 1, 2 | (int y, int x) {} | 2 1 .*Move puts the recorded y in x.*rebuild the game.*",
        "String | \"a\", null | (String y, String x) {} | null a .*puts the recorded y in x.*rebuild.*",
        "int | 1, 0 | (int y, int x) { public Move { y /= y; } } | 0 1 .*refuses its recorded values.*rebuild.*"
      })
  void aReplayHasTheRightValuesOrSaysToRebuild(
      String type, String arguments, String changed, String expected) throws Exception {
    Path move = Files.createDirectories(scratch.resolve("game/library")).resolve("Move.java");
    Files.writeString(move, "public record Move(%s x, %1$s y) {}".formatted(type));
    String file = scratch.resolve("game.replay").toString().replace('\\', '/');
    Files.writeString(scratch.resolve("game/Game.java"), GAME.formatted(file, arguments));
    Build game = Build.of(Build.JAVAC, scratch.resolve("game"), scratch);

    Files.writeString(move, "public record Move" + changed);
    Build library =
        Build.of(Build.JAVAC, List.of(move), List.of("-proc:none"), scratch, scratch, List.of());
    Files.write(
        game.library().resolve("Move.class"),
        Files.readAllBytes(library.classes().resolve("Move.class")));

    assertThat(game.play("Game")).matches(expected);
  }
}
