package dev.loopsmith.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;

/** Installs Loopsmith as the README says, once, and leaves the user's own repository without it. */
final class Installation {
  static final String NATIVE_PAGE = "docs/wait-strategies.md";

  private static final List<String> MODULES =
      List.of("loop-api", "loop-runtime", "loop-processor", "extensions/loop-wait-native");

  /** Outside the checkout. It holds links, which JUnit would warn of in a {@link TempDir}. */
  private static Path repository;

  private static boolean hasNativePlugin;

  private Installation() {}

  static synchronized Path repository() throws Exception {
    if (repository == null) {
      Path folder = Files.createTempDirectory("loopsmith-install");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> delete(folder)));
      Path fresh = folder.resolve("repository");
      Path users = Path.of(System.getProperty("user.repository"));
      linkChildren(users, fresh, "dev");
      linkChildren(users.resolve("dev"), fresh.resolve("dev"), "loopsmith");
      copySourcesTo(folder.resolve("checkout"));
      new Project(folder.resolve("checkout"), fresh)
          .run(Manual.block(Manual.README, "mvn -q install"));
      repository = fresh;
    }
    return repository;
  }

  /** Installs the native plugin too, as its page says. Few tests need it. */
  static synchronized void addNativePlugin() throws Exception {
    if (!hasNativePlugin) {
      new Project(repository().resolveSibling("checkout"))
          .run(Manual.block(NATIVE_PAGE, "mvn -q install"));
      hasNativePlugin = true;
    }
  }

  /** Shares what has been downloaded already. */
  private static void linkChildren(Path from, Path to, String except) throws IOException {
    Files.createDirectories(to);
    for (Path child : Machine.childrenOf(from)) {
      if (!child.endsWith(except)) {
        Files.createSymbolicLink(to.resolve(child.getFileName()), child);
      }
    }
  }

  static void copySourcesTo(Path target) throws IOException {
    copySources(Machine.CHECKOUT, target);
  }

  /** Keeps out of the build's output, where other tests' files come and go. */
  private static void copySources(Path from, Path to) throws IOException {
    if (isNeeded(Machine.CHECKOUT.relativize(from))) {
      Files.createDirectories(to.getParent());
      Files.copy(from, to);
    } else if (!from.endsWith("target") && !from.endsWith(".git")) {
      for (Path child : Machine.childrenOf(from)) {
        copySources(child, to.resolve(child.getFileName()));
      }
    }
  }

  private static boolean isNeeded(Path file) {
    boolean isSource = MODULES.stream().anyMatch(module -> file.startsWith(module + "/src/main"));
    boolean isBuildFile =
        (file.endsWith("pom.xml") || file.endsWith("settings.gradle")) && file.getNameCount() <= 3;
    return (isSource || isBuildFile) && Files.isRegularFile(Machine.CHECKOUT.resolve(file));
  }

  private static void delete(Path path) {
    try {
      if (!Files.isSymbolicLink(path)) {
        Machine.childrenOf(path).forEach(Installation::delete);
      }
      Files.delete(path);
    } catch (IOException e) {
      System.err.println("Could not delete " + path + ": " + e);
    }
  }
}
