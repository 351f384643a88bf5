package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games and a plugin that were built with the last release, on today's runtime. */
class ReleaseIT {
  @TempDir static Path folder;
  private static Jars release;
  private static String plugins;
  private static String releasedCalls;

  @BeforeAll
  static void buildTheRelease() throws Exception {
    Machine.program("git");
    String commit =
        Files.readString(Machine.CHECKOUT.resolve(".ci/api-base")).replaceAll("#.*", "").strip();
    Machine.commit(commit);
    new Project(folder)
        .run(
            "git -C '%s' archive %s | tar -x; mvn -q package -Dmaven.test.skip -Dmaven.javadoc.skip -Dmaven.source.skip -pl loop-runtime,loop-processor -am; cp loop-*/target/*.jar .; for jar in loop-*.jar; do mv $jar ${jar%%-*}.jar; done"
                .formatted(Machine.CHECKOUT, commit));
    Path api = folder.resolve("loop-api.jar");
    release =
        new Jars(
            Jars.path(api, folder.resolve("loop-runtime.jar")),
            Jars.path(
                api,
                folder.resolve("loop-processor.jar"),
                Jars.holding("com.palantir.javapoet.JavaFile")));
    Path jar =
        Jars.jar(
            release.compile("plugin", folder.resolve("plugin")),
            folder.resolve("plugins/counting.jar"));
    plugins = "-Dloopsmith.plugins=" + jar.getParent();
    releasedCalls = play(release, release.compile("games", folder.resolve("old")));
    assertThat(releasedCalls).hasSizeGreaterThan(50_000).contains("the plugin waited");
  }

  private static String play(Jars runtime, Path classes) throws Exception {
    return Program.run(runtime.java(Machine.THIS_JDK, classes, plugins, "Games"));
  }

  @Test
  void theSameClassFilesMakeTheSameCalls() throws Exception {
    assertThat(play(Jars.TODAY, folder.resolve("old"))).isEqualTo(releasedCalls);
  }

  @Test
  void theSameSourcesCompileWithNoWarningAndMakeTheSameCalls() throws Exception {
    assertThat(play(Jars.TODAY, Jars.TODAY.compile("games", folder.resolve("new"))))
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

  @Test
  void theListOfStrategiesStillHasRecordsAndOnJava8Classes() throws Exception {
    Path classes = Jars.TODAY.compile("listing", folder.resolve("listing"), "--release", "8");
    String same = "Strategy[name=a, description=b, origin=c] Failure[origin=a, reason=b] true";
    assertThat(Program.run(Jars.TODAY.java(Machine.THIS_JDK, classes, "Listing")))
        .isEqualTo("Record Record " + same);
    assertThat(Program.run(Jars.TODAY.java(Machine.jdk(8), classes, "Listing")))
        .isEqualTo("Object Object " + same);
  }
}
