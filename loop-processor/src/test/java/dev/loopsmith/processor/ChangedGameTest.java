package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A recording against later versions of its game, each compiled afresh. */
class ChangedGameTest {
  private static final String GAME =
      """
      import dev.loopsmith.*;
      @LoopConfig(updatesPerSecond = 20)
      public class Game {
        enum Key { LEFT, RIGHT }
        sealed interface Move permits Press {}
        record Press(Key key, int force) implements Move {}
        @Checksum Key last;
        @OnInput void move(Move move) { last = ((Press) move).key(); shapes.Calls.add(last); }
        public static void main(String[] args) {
          try {
            Loop loop = GameLoop.builder(new Game()).MODE(java.nio.file.Path.of("FILE")).build();
            shapes.Calls.add(loop.send(new Press(Key.valueOf("RIGHT"), 1)));
            shapes.Calls.play(loop);
          } catch (IllegalArgumentException | IllegalStateException refusal) {
            shapes.Calls.add(refusal.getMessage());
          }
        }
      }
      """;

  @TempDir Path scratch;

  private String play(String source, String mode) throws Exception {
    Path folder = Files.createTempDirectory(scratch, "game");
    Files.writeString(
        folder.resolve("Game.java"),
        source
            .replace("MODE", mode)
            .replace("FILE", scratch.resolve("game.replay").toString().replace('\\', '/')));
    Build build = Build.of(Build.JAVAC, folder, scratch);
    assertThat(build.succeeded()).as("%s", build.diagnostics()).isTrue();
    return build.play("Game");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "LEFT, RIGHT | UP, RIGHT, LEFT | -1 RIGHT",
        "permits Press {} | permits Aim, Press {} record Aim() implements Move {} | -1 RIGHT",
        "@Checksum Key last; | @Checksum int first; @Checksum Key last; @OnInput void a(String s) {} @OnInput void b(java.io.File f) {} | -1 RIGHT",
        "@Checksum Key last; | Key last; | -1 RIGHT",
        "= 20 | = 90 | -1 RIGHT",
        "int force | long force | the type Game.Press has changed. It was record Game.Press(Game.Key key, int force), and is now",
        "int force | int power | the type Game.Press has changed",
        "LEFT, RIGHT | RIGHT | the type Game.Key has changed",
        "@Checksum Key last; | @Checksum int last() { return 0; } Key last; | last was recorded as Game.Key, and is now int",
        "= 20 | = 20, timing = Timing.VARIABLE | recorded with FIXED timing, and the game now has VARIABLE",
        "Key last; | Key last; @Update(perSecond = 5) void think() {} | now has FIXED timing and the other rates [5.0]"
      })
  void itReplaysOrIsRefusedWithTheCause(String from, String to, String expected) throws Exception {
    assertThat(play(GAME, "record")).isEqualTo("0 RIGHT");
    assertThat(play(GAME.replace(from, to), "replay")).contains(expected);
  }

  @Test
  void anInputThatCannotBeRecordedCompilesAndIsNamedWhenRecordingIsAskedFor() throws Exception {
    assertThat(play(GAME.replace("int force", "Object force"), "record"))
        .contains("Game.move() takes a Game.Move, which holds a java.lang.Object");
    assertThat(scratch.resolve("game.replay")).doesNotExist();
  }
}
