package dev.loopsmith.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Runs Gradle in a project, one build at a time, so that all tests share one daemon for each JDK.
 * The daemons have a registry of their own, so stopping them leaves the user's alone.
 */
final class Gradle {
  /** A lock for test classes, so that their tests do not fill every thread with waiting. */
  static final String LOCK = "gradle";

  private static Path registry;

  private Gradle() {}

  /** Runs a build that must succeed, and returns its output. */
  static synchronized String run(Project project, String arguments) throws Exception {
    return project.run(command(arguments));
  }

  static synchronized String runFailing(Project project, String arguments) throws Exception {
    return project.runFailing(command(arguments));
  }

  private static String command(String arguments) throws IOException {
    Machine.program("gradle");
    if (registry == null) {
      registry = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "gradle-daemons");
      Runtime.getRuntime().addShutdownHook(new Thread(Gradle::stop));
    }
    return String.join(
        " ",
        "GRADLE_OPTS=-XX:TieredStopAtLevel=1",
        "gradle --daemon --console=plain -Dmaven.repo.local=\"$REPO\"",
        "'-Dorg.gradle.daemon.registry.base=" + registry + "'",
        "'-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms512m -Xmx1g'",
        // In case the tests are killed before they can stop it.
        "-Dorg.gradle.daemon.idletimeout=180000",
        arguments);
  }

  private static void stop() {
    try {
      new Project(registry, registry).run(command("--stop"));
    } catch (Exception e) {
      throw new IllegalStateException("Gradle's daemons did not stop", e);
    }
  }
}
