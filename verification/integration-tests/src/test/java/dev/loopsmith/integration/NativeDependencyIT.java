package dev.loopsmith.integration;

import static dev.loopsmith.integration.Installation.NATIVE_PAGE;
import static dev.loopsmith.integration.Manual.BUILDS;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Builds that name the native plugin, as the manual says. */
@Tag("full")
class NativeDependencyIT {
  private static final String LISTING = "dev.loopsmith.runtime.WaitStrategies";

  @TempDir Path folder;

  @Test
  void inMaven() throws Exception {
    Installation.addNativePlugin();
    String dependency = Manual.block(NATIVE_PAGE, "<dependency>");
    Project game =
        new Project(folder)
            .write(
                "pom.xml", Manual.pom().replace("</dependencies>", dependency + "</dependencies>"))
            .write("src/main/java/Pong.java", Manual.pong());
    assertThat(game.run("mvn -q compile exec:java -Dloopsmith.wait=native"))
        .containsPattern("native" + Manual.REPORT)
        .doesNotContain("com/sun/jna");
  }

  @Test
  @ResourceLock(Gradle.LOCK)
  void inGradle() throws Exception {
    Installation.addNativePlugin();
    assertShipsThePlugin(
        new Project(folder)
            .write("settings.gradle", "rootProject.name = 'game'")
            .write(
                "build.gradle",
                Manual.block(BUILDS, "mavenLocal") + Manual.block(NATIVE_PAGE, "native:0")));
  }

  @Test
  @ResourceLock(Gradle.LOCK)
  void inGradleFromGit() throws Exception {
    Machine.program("git");
    Project origin = new Project(folder.resolve("loopsmith"));
    Installation.copySourcesTo(origin.folder);
    origin.run(
        "git init -q -b main && git add . && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test");
    assertShipsThePlugin(
        new Project(folder.resolve("game"))
            .write(
                "settings.gradle",
                Manual.block(BUILDS, "sourceControl")
                    .replace("file:///path/to/loopsmith", origin.folder.toUri().toString()))
            .write(
                "build.gradle",
                // There is no game to compile, so the processor need not be built.
                Manual.block(BUILDS, "from git").replaceAll(".*annotationProcessor.*", "")
                    + Manual.block(NATIVE_PAGE, "branch = 'main'")));
  }

  private static void assertShipsThePlugin(Project game) throws Exception {
    Gradle.run(game, "installDist");
    assertThat(game.run("cd build/install/game/lib; ls; java -cp '*' " + LISTING))
        .containsPattern("(?m)^jna-.*jar")
        .containsPattern("(?m)^native .*loop-wait-native");
    assertThat(game.run("for jar in build/install/game/lib/loop-[rw]*; do jar tf $jar; done"))
        .contains("META-INF/proguard/loop-runtime.pro", "META-INF/proguard/loop-wait-native.pro");
  }
}
