package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Loops that a release generated, and that have not been rebuilt for today's runtime. */
@Tag("full")
class StaleLoopsIT {
  @TempDir Path classes;

  @ParameterizedTest
  @MethodSource("dev.loopsmith.integration.Release#all")
  void eachFailsBeforeAnyHookRuns(Release release) throws Exception {
    Jars released = release.jars();
    released.compile("plugin", classes);
    released.compile("games", classes);
    for (RecordedGame game : RecordedGame.of(release)) {
      released.compile(game.resources, classes);
    }
    List<String> games =
        Machine.childrenOf(classes).stream()
            .map(file -> file.getFileName().toString())
            .filter(name -> name.endsWith("Loop.class"))
            .map(name -> name.replace("Loop.class", "").replace('_', '$'))
            .toList();

    // The hooks print, so a line more would be a hook that ran.
    assertThat(outcomes(released, games)).hasSameSizeAs(games).containsOnly("made");
    assertThat(outcomes(Jars.TODAY, games)).hasSameSizeAs(games).containsOnly("failed");
  }

  private List<String> outcomes(Jars runtime, List<String> games) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(StaleLoops.class.getName()));
    arguments.addAll(games);
    String classPath = Jars.path(classes, Jars.holding(StaleLoops.class.getName()));
    return Program.run(runtime.java(Machine.THIS_JDK, classPath, arguments.toArray(String[]::new)))
        .lines()
        .toList();
  }
}
