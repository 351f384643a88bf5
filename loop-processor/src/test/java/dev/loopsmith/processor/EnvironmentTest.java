package dev.loopsmith.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static com.google.testing.compile.Compiler.javac;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the processor does about the build around it. */
class EnvironmentTest {
  private static final String GAME =
      "package demo;\n@dev.loopsmith.LoopConfig(%s)\npublic final class Game { @dev.loopsmith.Update void update() {} }";

  @TempDir Path scratch;

  private static JavaFileObject game(String config) {
    return JavaFileObjects.forSourceString("demo.Game", GAME.formatted(config));
  }

  @Test
  void aNearMissIsOnlyAWarningAndAnUnlikeNameIsNone() {
    Compilation near =
        javac().withProcessors(new LoopProcessor()).compile(game("waitStrategy = \"yeild\""));
    assertThat(near).succeeded();
    assertThat(near).hadWarningContaining("Did you mean \"yield\"?");
    assertThat(
            javac().withProcessors(new LoopProcessor()).compile(game("waitStrategy = \"halving\"")))
        .succeededWithoutWarnings();
    assertThat(
            javac().withProcessors(new LoopProcessor()).compile(game("waitStrategy = \" Park \"")))
        .succeededWithoutWarnings();
  }

  @Test
  void aMissingRuntimeIsNamed() {
    JavaFileObject game = game("");
    Compilation compilation =
        javac()
            .withClasspath(List.of(new File(Build.API)))
            .withProcessors(new LoopProcessor())
            .compile(game);
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation)
        .hadErrorContaining(
            "needs the Loopsmith runtime. Add the dependency dev.loopsmith:loop-runtime")
        .inFile(game)
        .onLine(3);
  }

  @Test
  void anEarlierLoopAmongTheSourcesIsAnErrorAndNotSilentlyStale() {
    JavaFileObject game = game("");
    JavaFileObject earlier =
        JavaFileObjects.forSourceString(
            "demo.GameLoop",
            "package demo; @dev.loopsmith.runtime.generated.Generated class GameLoop {}");
    assertThat(javac().withProcessors(new LoopProcessor()).compile(game, earlier))
        .hadErrorContainingMatch("demo.GameLoop could not be written: .* delete it")
        .inFile(game)
        .onLine(3);
  }

  @Test
  void anEarlierLoopOnTheClassPathIsWrittenAgain() throws IOException {
    Build earlier = module("", "");
    Compilation again =
        javac()
            .withClasspath(
                List.of(new File(Build.API), new File(Build.RUNTIME), earlier.classes().toFile()))
            .withProcessors(new LoopProcessor())
            .compile(game("updatesPerSecond = 7"));
    assertThat(again)
        .generatedSourceFile("demo.GameLoop")
        .contentsAsUtf8String()
        .contains(".updatesPerSecond(7)");
  }

  @Test
  void javaLangIsImportedOnlyWhereThePackageHasTheNameEvenAsAClassFile() throws IOException {
    Path source =
        Files.writeString(scratch.resolve("Override.java"), "package demo; class Override {}");
    Build earlier =
        Build.of(Build.JAVAC, List.of(source), List.of("-proc:none"), scratch, scratch, List.of());
    Compilation compilation =
        javac()
            .withClasspath(
                List.of(new File(Build.API), new File(Build.RUNTIME), earlier.classes().toFile()))
            .withProcessors(new LoopProcessor())
            .compile(game(""));
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation)
        .generatedSourceFile("demo.GameLoop")
        .contentsAsUtf8String()
        .contains("import java.lang.Override;");
    assertThat(module("", "").output().get("demo/GameLoop.java")).doesNotContain("java.lang");
  }

  @Test
  void aDeprecatedClassIsNotImportedSinceJava8WarnsOfThat() {
    assertThat(
            javac()
                .withProcessors(new LoopProcessor())
                .withOptions("--release", "8", "-Xlint:all,-options")
                .compile(
                    JavaFileObjects.forSourceString(
                        "kit.Key", "package kit; @Deprecated public enum Key { UP }"),
                    JavaFileObjects.forSourceString(
                        "Game",
                        "import dev.loopsmith.*; @LoopConfig class Game { @Deprecated @OnInput void on(kit.Key key) {} }")))
        .succeededWithoutWarnings();
  }

  @Test
  void aNamedModuleNeedsNothingButTheRuntime() throws IOException {
    Build build = module("", "");
    assertThat(build.diagnostics()).isEmpty();
    assertThat(build.output()).containsOnlyKeys("demo/GameLoop.java");
  }

  @Test
  void syncDisplayInANamedModuleNeedsTheDesktop() throws IOException {
    assertThat(module("requires java.desktop;", "syncDisplay = true").diagnostics()).isEmpty();
    assertThat(module("", "syncDisplay = true").diagnostics())
        .singleElement()
        .satisfies(
            error -> {
              assertThat(error.getMessage(Locale.ROOT))
                  .contains("Add \"requires java.desktop;\", or remove syncDisplay");
              assertThat(error.getLineNumber()).isEqualTo(2);
            });
  }

  private Build module(String requires, String config) throws IOException {
    Path root = Files.createTempDirectory(scratch, "module");
    Files.writeString(
        root.resolve("module-info.java"),
        "module demo { requires dev.loopsmith.runtime; exports demo; " + requires + "}");
    Files.writeString(
        Files.createDirectory(root.resolve("demo")).resolve("Game.java"),
        GAME.formatted(config).replace("class Game {", "class Game { Game() {}"));
    return Build.of(
        Build.JAVAC,
        Build.javaFilesIn(root),
        List.of("-p", Build.API + File.pathSeparator + Build.RUNTIME),
        scratch,
        root,
        List.of(new LoopProcessor()));
  }

  @Test
  void whatIsNewAboutOldCodeIsANoteThatWerrorLetsPass() {
    Compilation compilation =
        javac()
            .withProcessors(new LoopProcessor())
            .withOptions("-Werror")
            .compile(
                JavaFileObjects.forSourceString(
                    "Game",
                    "import dev.loopsmith.*; @LoopConfig class Game { Hud hud; @Render void render(float dt) {} } final class Hud { @Render void draw() {} }"));
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation).hadNoteCount(3);
  }

  @Test
  void aLoopThatAnEarlierBuildWroteForAnotherGameIsNotOverwritten() throws IOException {
    JavaFileObject second =
        JavaFileObjects.forSourceString(
            "demo.Second",
            GAME.formatted("name = \"GameLoop\"").replace("class Game", "class Second"));
    Compiler incremental =
        javac()
            .withClasspath(
                List.of(
                    new File(Build.API),
                    new File(Build.RUNTIME),
                    module("", "").classes().toFile()));

    assertThat(incremental.withProcessors(new LoopProcessor()).compile(second))
        .hadErrorContaining("demo.GameLoop, as the loop of demo.Game is")
        .inFile(second);
    assertThat(
            incremental
                .withProcessors(new LoopProcessor())
                .compile(second, game("name = \"Other\"")))
        .succeeded();
  }

  @Test
  void aThousandUpdatesAtOneRateAndOneAtAnotherCompile() {
    StringBuilder source = new StringBuilder("import dev.loopsmith.*; @LoopConfig class Many {");
    for (int update = 0; update < 1000; update++) {
      source.append("@Update(order = %d) void update%1$d() {}".formatted(update));
    }
    source.append("@Update(perSecond = 5, order = 1000) void slow() {} }");
    assertThat(
            javac()
                .withProcessors(new LoopProcessor())
                .compile(JavaFileObjects.forSourceString("Many", source.toString())))
        .succeeded();
  }
}
