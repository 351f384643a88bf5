package dev.loopsmith.integration;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A user's folder outside the checkout, and a shell in it. */
final class Project {
  final Path folder;
  private final Path repository;
  private Path jdk = Machine.chosenJdk();

  Project(Path folder) throws Exception {
    this(folder, Installation.repository());
  }

  Project(Path folder, Path repository) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.repository = repository;
  }

  Project on(Path otherJdk) {
    jdk = otherJdk;
    return this;
  }

  Project write(String file, String text) throws IOException {
    Files.createDirectories(folder.resolve(file).getParent());
    Files.writeString(folder.resolve(file), text);
    return this;
  }

  String read(String file) throws IOException {
    return Files.readString(folder.resolve(file));
  }

  /** Runs commands that must succeed, and returns their output. */
  String run(String script) throws Exception {
    return Program.run(shell(script));
  }

  String runFailing(String script) throws Exception {
    try (Program program = new Program(shell(script))) {
      return program.awaitExit(1);
    }
  }

  private ProcessBuilder shell(String script) {
    ProcessBuilder shell =
        new ProcessBuilder(Machine.program("bash").toString(), "-ec", script)
            .directory(folder.toFile());
    Map<String, String> environment = shell.environment();
    environment.keySet().removeIf(name -> name.startsWith("MAVEN_") || name.equals("CLASSPATH"));
    environment.put("JAVA_HOME", jdk.toString());
    environment.put(
        "PATH",
        String.join(
            File.pathSeparator,
            jdk + "/bin",
            System.getProperty("maven.home") + "/bin",
            environment.get("PATH")));
    environment.put("REPO", repository.toString());
    // Builds that download side by side would otherwise share their partial files.
    environment.put(
        "MAVEN_OPTS",
        "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Daether.connector.resumeDownloads=false -Dmaven.repo.local="
            + repository);
    return shell;
  }
}
