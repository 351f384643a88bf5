package dev.loopsmith.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyHookKeysTest {
  private static final String GAME =
      """
      import dev.loopsmith.*;
      import dev.loopsmith.runtime.ManualClock;
      @LoopConfig
      public class Game {
        final ManualClock clock = new ManualClock();
        Game() {}
        %s
        public static void main(String[] args) {
          Game game = new Game();
          Loop loop = GameLoop.builder(game).clock(game.clock).build();
          loop.advance(1);
          loop.metrics().hookTimes().forEach((key, time) -> shapes.Calls.add(key + "=" + time.toNanos()));
        }
      }
      """;

  @Test
  @Tag("full")
  void keysThatOutgrowOneLiteralKeepTheirNamesAndTimes(@TempDir Path scratch) throws Exception {
    String name = "draw" + "X".repeat(600);
    String hook = "@Render(order = #) void " + name + "#() { clock.advance(#); }";
    Path folder = Files.createDirectory(scratch.resolve("game"));
    Files.writeString(folder.resolve("Game.java"), GAME.formatted(repeated(hook)));
    Build build = Build.of(Build.JAVAC, folder, scratch);
    assertThat(build.diagnostics()).isEmpty();
    assertThat(build.play("Game")).isEqualTo(repeated("Game." + name + "#=#"));
  }

  private static String repeated(String template) {
    return IntStream.range(0, 120)
        .mapToObj(i -> template.replace("#", "" + i))
        .collect(joining(" "));
  }
}
