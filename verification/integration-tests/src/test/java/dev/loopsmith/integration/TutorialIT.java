package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compiles each step of the tutorial, and plays it on a manual clock with no window. {@link
 * TutorialWindowIT} runs the page's commands.
 */
class TutorialIT {
  private static final Path PLAYERS = Path.of("src/test/resources/manual/tutorial");

  @TempDir Path folder;

  @Test
  void thePageHasNoStepThatIsNotTested() throws IOException {
    assertThat(Tutorial.steps()).hasSize(4);
  }

  @Test
  void aStarSlantsDownTheTerminalAndTheLoopStops() throws Exception {
    compile("game", Tutorial.save(1, folder));

    List<String> lines = play("InTheTerminal").lines().toList();

    assertThat(lines).hasSizeBetween(11, 12).allMatch(line -> line.matches(" *\\*"));
    assertThat(lines.stream().map(String::length)).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void theStarMovesInEveryFrameAndComesRoundAgain() throws Exception {
    compile("game", Tutorial.save(2, folder));

    assertThat(play("Watching")).isEmpty();
  }

  @Test
  void theGameIsWonAndLostWithTheKeysAndTakesThePlugin() throws Exception {
    Tutorial.save(2, folder);
    Tutorial.save(3, folder);
    compile("game", Machine.childrenOf(folder.resolve("src/main/java")));
    assertThat(play("Playing").strip()).isEqualTo("Starfall: 120 fps, adaptive");

    Path plugin = compile("drowsy", Tutorial.save(4, folder));
    Path services = Files.createDirectories(plugin.resolve("META-INF/services"));
    Files.writeString(services.resolve("dev.loopsmith.spi.WaitStrategyProvider"), "Drowsy");
    Path plugins = Jars.jar(plugin, folder.resolve("plugins/drowsy.jar")).getParent();
    assertThat(run("Playing", "-Dloopsmith.plugins=" + plugins, "-Dloopsmith.wait=drowsy").strip())
        .endsWith(" fps, drowsy");
  }

  private Path compile(String output, List<Path> sources) throws IOException {
    return javac(
        output,
        sources,
        "-Xlint:all",
        "-Werror",
        "-cp",
        Jars.TODAY.runtime(),
        "-processorpath",
        Jars.TODAY.processor());
  }

  /** Runs one of the players, with a {@code Screen} that stands in for the page's. */
  private String play(String player) throws Exception {
    javac(
        "player",
        List.of(PLAYERS.resolve(player + ".java"), PLAYERS.resolve("Screen.java")),
        "-proc:none",
        "-cp",
        Jars.path(playersClassPath(), Jars.TODAY.runtime()));
    return run(player);
  }

  private String run(String player, String... properties) throws Exception {
    List<String> arguments = new ArrayList<>(List.of(properties));
    arguments.addAll(List.of("-XX:TieredStopAtLevel=1", "-Djava.awt.headless=true", player));
    return Program.run(
        Jars.TODAY.java(Machine.THIS_JDK, playersClassPath(), arguments.toArray(String[]::new)));
  }

  private String playersClassPath() {
    return Jars.path(
        folder.resolve("player"),
        folder.resolve("game"),
        Jars.holding("org.assertj.core.api.Assertions"));
  }

  private Path javac(String output, List<Path> sources, String... options) throws IOException {
    Path classes = Files.createDirectories(folder.resolve(output));
    List<String> arguments = new ArrayList<>(List.of("--release", "17", "-d", classes.toString()));
    arguments.addAll(List.of(options));
    sources.forEach(source -> arguments.add(source.toString()));
    Jars.runTool("javac", arguments);
    return classes;
  }
}
