package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import shapes.Calls;

/** A final class replays with the values that were sent, or the game is told why not. */
class FinalClassesTest {
  private static final String GAME =
      """
      import dev.loopsmith.*;
      @LoopConfig(updatesPerSecond = 20)
      public class Game {
        @Checksum Move last() { return last; }
        Move last;
        @OnInput void on(Move move) { last = move; shapes.Calls.add(move.x(), move.y()); }
        public static void main(String[] args) {
          try {
            Loop loop = GameLoop.builder(new Game()).%s(java.nio.file.Path.of("%s")).build();
            loop.send(new Move(1, 2));
            shapes.Calls.play(loop);
          } catch (RuntimeException refusal) {
            shapes.Calls.add(refusal.getMessage());
          }
        }
      }
      """;
  private static final String MOVE =
      """
      public final class Move {
        private final int x;
        private final int y;
        public Move%s
        public int x() { return x; }
        public int y() { return y; }
      }
      """;
  private static final String PLAIN = MOVE.formatted("(int x, int y) { this.x = x; this.y = y; }");
  private static final String RECORD = "public record Move(int x, int y) {}";

  @TempDir Path scratch;

  private String game(String mode, String file) {
    return GAME.formatted(mode, scratch.resolve(file).toString().replace('\\', '/'));
  }

  private Build build(String game, String place, String move) throws Exception {
    Path folder = Files.createTempDirectory(scratch, "game");
    Files.writeString(folder.resolve("Game.java"), game);
    Files.writeString(Files.createDirectories(folder.resolve(place)).resolve("Move.java"), move);
    Build build = Build.of(Build.JAVAC, folder, scratch);
    assertThat(build.diagnostics()).isEmpty();
    return build;
  }

  private String play(String mode, String file, String place, String move) throws Exception {
    return build(game(mode, file), place, move).play("Game");
  }

  @Test
  void aClassAndARecordReplayEachOthersInputsAndChecksums() throws Exception {
    assertThat(play("record", "class", "source", PLAIN)).isEqualTo("1 2");
    assertThat(play("record", "record", "source", RECORD)).isEqualTo("1 2");
    assertThat(play("replay", "class", "source", RECORD)).isEqualTo("1 2");
    assertThat(play("replay", "record", "library", PLAIN)).isEqualTo("1 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "source | (int y, int x) { this.x = x; this.y = y; } | 2 1 | 2 1",
        "source | (int y, int across) { x = across; this.y = y; } | 2 1 | 2 1",
        "source | (int x, int y) { this.x = Math.max(x, 5); this.y = y; } | 5 2 | 5 2",
        "library | (int y, int x) { this.x = x; this.y = y; } | 2 1 | .*class Move puts the recorded y in x. Its constructor must take \\[x, y] in that order.*",
        "source | (int x, int y) { this.x = y; this.y = x; } | 2 1 | .*puts the recorded y in x.*",
        "source | (int x, int y) { this.x = x; this.y = y * 10; } | 1 20 | .*class Move changes the recorded y.*static method.*",
        "source | (int x, int y) { this.x = 1 / x - 1; this.y = y; } | 0 2 | .*class Move refuses its recorded values: java.lang.ArithmeticException.*"
      })
  void aReplayHasTheRightValuesOrStops(
      String place, String constructor, String sent, String replayed) throws Exception {
    String move = MOVE.formatted(constructor);
    assertThat(play("record", "file", place, move)).isEqualTo(sent);
    assertThat(play("replay", "file", place, move)).matches(replayed);
  }

  @Test
  void withNoNamesTheOrderOfTheFieldsDecides() throws Exception {
    String move =
        MOVE.formatted("(int y, int x) { this.x = x; this.y = y; }")
            .replace("int x;", "int y, x;")
            .replace("private final int y;", "");
    assertThat(play("record", "file", "library", move)).isEqualTo("2 1");
    assertThat(play("replay", "file", "library", move)).isEqualTo("2 1");
  }

  @Test
  void aConstructorThatChangesAnArrayInPlaceIsCaught() throws Exception {
    String move =
        """
        public final class Move {
          final int[] both;
          Move(int... both) { both[1]++; this.both = both; }
          int x() { return both[0]; }
          int y() { return both[1]; }
        }
        """;
    assertThat(play("record", "file", "source", move)).isEqualTo("1 3");
    assertThat(play("replay", "file", "source", move)).contains("changes the recorded both");
  }

  @Test
  void aClassThatDoesNotQualifyCompilesAndIsRefusedWithTheCauseAndTheFix() throws Exception {
    String game = game("record", "file").replace("@Checksum", "");
    assertThat(build(game, "source", PLAIN.replace("final int y", "int y")).play("Game"))
        .contains("Game.on() takes a Move. Move.y is not final. Make it final");
    assertThat(scratch.resolve("file")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "private final Gone gone = null; | Move needs the type Gone",
        "private final java.util.List<Gone> gone = null; | Move has no constructor"
      })
  void aLibrarysClassMayHoldATypeThatTheGameLacks(String field, String cause) throws Exception {
    Path move = scratch.resolve("Move.java");
    Files.writeString(
        move, PLAIN.replace("public int x()", field + " public int x()") + "class Gone {}");
    Path library =
        Build.of(Build.JAVAC, List.of(move), List.of("-proc:none"), scratch, scratch, List.of())
            .classes();
    Files.delete(library.resolve("Gone.class"));
    Path game = scratch.resolve("Game.java");
    Files.writeString(game, game("record", "file").replace("@Checksum", ""));
    String classPath =
        String.join(
            File.pathSeparator,
            Build.API,
            Build.RUNTIME,
            Build.locationOf(Calls.class),
            library.toString());
    Build build =
        Build.of(
            Build.JAVAC,
            List.of(game),
            List.of("-cp", classPath),
            scratch,
            library,
            List.of(new LoopProcessor()));
    assertThat(build.diagnostics()).isEmpty();
    assertThat(build.play("Game")).contains(cause);
  }
}
