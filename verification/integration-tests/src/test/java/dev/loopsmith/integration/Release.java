package dev.loopsmith.integration;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A line of {@code .ci/api-base}. */
record Release(String version, String commit) {
  /** Returns them oldest first. */
  static List<Release> all() throws IOException {
    return Files.readAllLines(Machine.CHECKOUT.resolve(".ci/api-base")).stream()
        .filter(line -> !line.isBlank() && !line.startsWith("#"))
        .map(line -> line.split(" ", -1))
        .map(words -> new Release(words[0], words[1]))
        .toList();
  }

  boolean isAtLeast(String other) {
    return Version.parse(version).compareTo(Version.parse(other)) >= 0;
  }

  /** Builds the release, unless that has been done since the last {@code mvn clean}. */
  Jars jars() throws Exception {
    Machine.program("git");
    Machine.commit(commit);
    synchronized (Release.class) {
      new Project(Machine.CHECKOUT, Path.of(System.getProperty("user.repository")))
          .on(Machine.THIS_JDK)
          .run(".ci/build-release " + commit);
    }
    Path folder = Machine.CHECKOUT.resolve("target/releases/" + commit);
    return Jars.of(module -> folder.resolve(module + ".jar"));
  }

  @Override
  public String toString() {
    return version;
  }
}
