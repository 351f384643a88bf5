package dev.loopsmith.processor;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Games beyond what one method, one expression or one class file holds. */
class LargeGamesTest {
  private static final String GAME =
      """
      import dev.loopsmith.*;
      @LoopConfig(updatesPerSecond = 20, metricsIntervalMillis = 1)
      public class Game {
        Game() {}
        static int count;
        %s
        public static void main(String[] args) {
          java.nio.file.Path file = java.nio.file.Path.of("%s");
          Loop loop = GameLoop.builder(new Game()).record(file).build();
          loop.send(%s);
          shapes.Calls.play(loop);
          shapes.Calls.add(count);
          count = 0;
          shapes.Calls.play(GameLoop.builder(new Game()).replay(file).build());
          shapes.Calls.add(count);
        }
      }
      """;

  @TempDir Path scratch;

  private static String repeated(int times, String template) {
    return IntStream.range(0, times)
        .mapToObj(i -> template.replace("#", "" + i).replace("^", "" + (i + 1)))
        .collect(joining("\n"));
  }

  private Build build(String members, String input) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "game");
    String file = folder.resolve("game.replay").toString().replace('\\', '/');
    Files.writeString(folder.resolve("Game.java"), GAME.formatted(members, file, input));
    return Build.of(Build.JAVAC, folder, scratch);
  }

  private String recordAndReplay(String members, String input) throws Exception {
    Build build = build(members, input);
    assertThat(build.diagnostics()).isEmpty();
    return build.play("Game");
  }

  private String onlyErrorOf(String members) throws IOException {
    Build build = build(members, "1");
    assertThat(build.output()).isEmpty();
    assertThat(build.diagnostics()).hasSize(1);
    return build.diagnostics().get(0).getMessage(Locale.ROOT);
  }

  @Test
  @Tag("full")
  void aSealedInputOf700Records() throws Exception {
    String members =
        "sealed interface Move {} @OnInput void on(Move move) { shapes.Calls.add(move); }"
            + repeated(700, "record M#(int x, float y, String z) implements Move {}");
    assertThat(recordAndReplay(members, "new M699(1, 2, null)"))
        .isEqualTo("M699[x=1, y=2.0, z=null] 0 M699[x=1, y=2.0, z=null] 0");
  }

  @Test
  @Tag("full")
  void aHookForEachOf2000Inputs() throws Exception {
    String members =
        repeated(2000, "enum E# { IT } @OnInput(order = #) void on#(E# e) { count += #; }");
    assertThat(recordAndReplay(members, "E150.IT")).isEqualTo("150 150");
  }

  @Test
  void aRecordWithAsManyComponentsAsJavaAllows() throws Exception {
    String members =
        "record Wide(%s int last) {} @OnInput void on(Wide wide) { count = wide.c7() + wide.last(); }"
            .formatted(repeated(253, "int c#,"));
    assertThat(recordAndReplay(members, "new Wide(" + repeated(253, "#,") + "1000)"))
        .isEqualTo("1007 1007");
  }

  @Test
  @Tag("full")
  void aThousandPartsOfDifferentClassesAndNotManyMore() throws Exception {
    String part =
        "static class P# { @Checksum int sum; @OnStart void a() { count++; } @Update void b() { count++; }"
            + " @OnInput void c(int i) { count++; } @OnStop void d() { count++; } } @LoopPart P# p# = new P#();";
    assertThat(recordAndReplay(repeated(1000, part), "1")).isEqualTo("4000 4000");
    assertThat(onlyErrorOf(repeated(1400, part)))
        .contains("The limit is about 3,000 parts, or 1,000");
  }

  @Test
  void partsMayBe32DeepAndNoDeeper() throws Exception {
    String chain = "static class P# { @LoopPart P^ next = new P^(); }";
    String rest =
        "@LoopPart P0 first = new P0(); static class P%d { @OnInput void on(int i) { count++; } }";
    assertThat(recordAndReplay(repeated(31, chain) + rest.formatted(31), "1")).isEqualTo("1 1");
    assertThat(onlyErrorOf(repeated(32, chain) + rest.formatted(32)))
        .startsWith("P31.next would be a part more than 32 deep in Game, which is the limit");
  }

  @Test
  void partsThatBranchWithoutEndGetOneError() throws IOException {
    assertThat(
            onlyErrorOf(
                "static class Tree<T> { @LoopPart Tree<T[]> left, right; } @LoopPart Tree<String> root;"))
        .contains("more than 32 deep");
    assertThat(
            onlyErrorOf(
                repeated(30, "static class P# { @LoopPart P^ left, right; }")
                    + "@LoopPart P0 root; static class P30 { @Update void update() {} }"))
        .startsWith("The loop of Game would not fit in a class file");
  }
}
