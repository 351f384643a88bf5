package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Games that every release can build, rebuilt today, with the plugins' jars that it built. */
@Tag("full")
class ReleaseIT {
  @TempDir static Path shared;
  private static Path rebuilt;
  private static Path todaysPlugin;
  private static String todaysCalls;

  @TempDir Path folder;

  @BeforeAll
  static void rebuildWithNoWarning() throws Exception {
    rebuilt = Jars.TODAY.compile("games", shared.resolve("games"));
    todaysPlugin = pluginFolder(Jars.TODAY, "plugin", 8, shared);
    todaysCalls = play(Machine.THIS_JDK, Jars.TODAY, rebuilt, todaysPlugin);
    assertThat(todaysCalls).hasSizeGreaterThan(50_000).contains("the plugin waited");
  }

  @ParameterizedTest
  @MethodSource("dev.loopsmith.integration.Release#all")
  void theyMakeTheSameCallsAsOnTheRelease(Release release) throws Exception {
    Jars released = release.jars();
    Path plugin = pluginFolder(released, "plugin", 17, folder);
    Path old = released.compile("games", folder.resolve("games"), "--release", "17");
    String releasedCalls = play(Machine.THIS_JDK, released, old, plugin);

    assertThat(todaysCalls).isEqualTo(releasedCalls);
    assertThat(play(Machine.THIS_JDK, Jars.TODAY, rebuilt, plugin)).isEqualTo(releasedCalls);
    assertThat(play(Machine.jdk(25), Jars.TODAY, rebuilt, plugin)).isEqualTo(releasedCalls);
  }

  @ParameterizedTest
  @MethodSource("releasesWithAdaptiveStrategy")
  void aPluginThatLinksToTheRuntimeRunsAsItIs(Release release) throws Exception {
    Path plugin = pluginFolder(release.jars(), "dozing", 17, folder);
    List<String> options = List.of("-Dloopsmith.plugins=" + plugin, "-Dloopsmith.wait=dozing");
    assertThat(Program.run(Jars.program(Waiting.class, options, "30")))
        .contains("waited with dozing")
        .doesNotContain("WARNING");
  }

  static List<Release> releasesWithAdaptiveStrategy() throws Exception {
    return Release.all().stream().filter(release -> release.isAtLeast("0.2.0")).toList();
  }

  @ParameterizedTest
  @CsvSource({"17, 8, 8", "17, 11, 17", "25, 25, 25"})
  void builtForAnotherJavaTheyMakeTheSameCalls(int compiler, String target, int jvm)
      throws Exception {
    Path classes = Jars.TODAY.compile(Machine.jdk(compiler), "games", folder, "--release", target);
    assertThat(play(Machine.jdk(jvm), Jars.TODAY, classes, todaysPlugin)).isEqualTo(todaysCalls);
  }

  private static Path pluginFolder(Jars build, String resources, int java, Path parent)
      throws Exception {
    Path classes = build.compile(resources, parent.resolve(resources), "--release", "" + java);
    return Jars.jar(classes, parent.resolve("plugins/" + resources + ".jar")).getParent();
  }

  private static String play(Path jdk, Jars runtime, Path classes, Path plugins) throws Exception {
    return Program.run(runtime.java(jdk, classes, "-Dloopsmith.plugins=" + plugins, "Games"));
  }
}
