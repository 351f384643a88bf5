package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A plugin watches a packaged game that knows nothing of it. */
@Tag("full")
class LoopPluginIT {
  @TempDir static Path shared;
  @TempDir Path folder;

  private static Path game;
  private static Path plugin;

  @BeforeAll
  static void compile() throws Exception {
    game = jarOf("watched", shared.resolve("game.jar"));
    plugin = jarOf("watching", shared.resolve("plugins/watching.jar"));
  }

  private static Path jarOf(String resources, Path jar) throws Exception {
    return Jars.jar(
        Jars.TODAY.compile(resources, shared.resolve(resources), "--release", "8"), jar);
  }

  private static void assertWatched(int java, Object classPath, String directory) throws Exception {
    ProcessBuilder command =
        new ProcessBuilder(
            Machine.jdk(java) + "/bin/java",
            "-Dloopsmith.plugins=" + directory,
            "-Dloopsmith.use=watching",
            "-Dloopsmith.history=10",
            "-cp",
            classPath.toString(),
            "game.Plain");
    assertThat(Program.run(command).lines())
        .containsExactly("5 frames, to tick 4, 5 updates", "true 0 adaptive NUMBER");
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17, 25})
  void fromADirectoryAndFromTheClassPath(int java) throws Exception {
    assertWatched(java, Jars.path(game, Jars.TODAY.runtime()), plugin.getParent().toString());
    assertWatched(java, Jars.path(game, plugin, Jars.TODAY.runtime()), "");
  }

  @ParameterizedTest
  @ValueSource(strings = {"R8", "ProGuard"})
  void droppedInBesideAShrunkGame(String shrinker) throws Exception {
    Shrinkers shrinkers =
        new Shrinkers(
            folder, "-keep class game.Plain { public static void main(java.lang.String[]); }\n");
    List<Path> jars = List.of(game, Jars.jarOf("loop-api"), Jars.jarOf("loop-runtime"));
    String include = Manual.block(Manual.BUILDS, "-include").lines().findFirst().orElseThrow();
    assertThat(
            shrinker.equals("R8")
                ? shrinkers.r8(jars, "--classfile", "--output", "shrunk.jar")
                : shrinkers.proGuard(jars, include + "\n"))
        .doesNotContain("Warning");
    assertWatched(17, folder.resolve("shrunk.jar"), plugin.getParent().toString());
  }

  @Test
  void theManualsPluginAsAModule() throws Exception {
    String output =
        new Project(folder, folder)
            .write(
                "src/module-info.java",
                "module log { requires dev.loopsmith; requires static com.google.auto.service; provides dev.loopsmith.spi.LoopPlugin with log.Overruns; }")
            .write(
                "src/log/Overruns.java",
                "package log;\n" + Manual.block(Manual.PLUGINS, "class Overruns"))
            .run(
                """
                javac -p '%1$s:%2$s' -d mods/log src/module-info.java src/log/Overruns.java
                java -p 'mods:%1$s:%3$s' --add-modules dev.loopsmith.runtime -Dloopsmith.use=overruns -m game/game.Plain
                java -p 'mods:%1$s' -m dev.loopsmith.runtime/dev.loopsmith.runtime.WaitStrategies
                """
                    .formatted(
                        Jars.TODAY.runtime(),
                        Jars.holding("com.google.auto.service.AutoService"),
                        game));
    assertThat(output).containsPattern("(?m)^overruns +module log").doesNotContain("WARNING");
  }
}
