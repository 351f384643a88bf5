package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Games and a plugin that were built with each release, on today's runtime. */
@ParameterizedClass
@MethodSource("dev.loopsmith.integration.Release#all")
class ReleaseIT {
  @TempDir static Path root;
  private static String plugins;
  private static String releasedCalls;

  private final Path folder;

  ReleaseIT(Release release) {
    folder = root.resolve(release.version());
  }

  @BeforeParameterizedClassInvocation
  static void playWith(Release released) throws Exception {
    Path folder = root.resolve(released.version());
    Jars release = released.jars();
    Path jar =
        Jars.jar(
            release.compile("plugin", folder.resolve("plugin"), "--release", "17"),
            folder.resolve("plugins/counting.jar"));
    plugins = "-Dloopsmith.plugins=" + jar.getParent();
    releasedCalls =
        play(
            Machine.THIS_JDK,
            release,
            release.compile("games", folder.resolve("old"), "--release", "17"));
    assertThat(releasedCalls).hasSizeGreaterThan(50_000).contains("the plugin waited");
  }

  private static String play(Path jdk, Jars runtime, Path classes) throws Exception {
    return Program.run(runtime.java(jdk, classes, plugins, "Games"));
  }

  @Test
  void theSameClassFilesMakeTheSameCalls() throws Exception {
    assertThat(play(Machine.THIS_JDK, Jars.TODAY, folder.resolve("old"))).isEqualTo(releasedCalls);
  }

  @Test
  void theSameSourcesCompileWithNoWarningAndMakeTheSameCalls() throws Exception {
    assertThat(
            play(Machine.THIS_JDK, Jars.TODAY, Jars.TODAY.compile("games", folder.resolve("new"))))
        .isEqualTo(releasedCalls);
  }

  @Test
  void bothDoOnJdk25() throws Exception {
    Path jdk = Machine.jdk(25);
    assertThat(play(jdk, Jars.TODAY, folder.resolve("old"))).isEqualTo(releasedCalls);
    assertThat(play(jdk, Jars.TODAY, Jars.TODAY.compile(jdk, "games", folder.resolve("java25"))))
        .isEqualTo(releasedCalls);
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 11})
  void builtForAnOlderJavaTheyMakeTheSameCallsOnJava8OrHere(int version) throws Exception {
    Path jdk = version == 8 ? Machine.jdk(8) : Machine.THIS_JDK;
    Path own = folder.resolve("java" + version);
    Path classes = Jars.TODAY.compile("games", own.resolve("games"), "--release", "" + version);
    Path jar =
        Jars.jar(
            Jars.TODAY.compile("plugin", own.resolve("plugin"), "--release", "" + version),
            own.resolve("plugins/counting.jar"));
    assertThat(
            Program.run(
                Jars.TODAY.java(jdk, classes, "-Dloopsmith.plugins=" + jar.getParent(), "Games")))
        .isEqualTo(releasedCalls);
  }
}
