package dev.loopsmith.integration;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the tools that a test needs, and skips the test if one is missing. Outside the full tests,
 * asking for one fails even where it is installed, so that a forgotten tag shows at once.
 */
final class Machine {
  static final boolean FULL = Boolean.getBoolean("full");
  static final Path CHECKOUT = Path.of(System.getProperty("checkout")).normalize();
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  static final Path PLUGINS = CHECKOUT.resolve("examples/target/plugins");

  /** Tests run side by side, each on one thread. */
  private static final ThreadLocal<Path> CHOSEN_JDK = ThreadLocal.withInitial(() -> THIS_JDK);

  private Machine() {}

  /** Returns the JDK for this test's programs: this one, except under {@link OnEachJdk}. */
  static Path chosenJdk() {
    return CHOSEN_JDK.get();
  }

  static void choose(Path jdk) {
    CHOSEN_JDK.set(jdk);
  }

  static Path setting(String variable, String what) {
    onlyInFull(what);
    return require(
        Optional.ofNullable(System.getenv(variable)).map(Path::of),
        variable + " does not name " + what);
  }

  static void schedulerWithSlices() throws IOException {
    onlyInFull("Linux 6.12 or newer");
    Path settings = Path.of("/proc/self/sched");
    boolean hasSlices = Files.exists(settings) && Files.readString(settings).contains("se.slice");
    require(Optional.of(settings).filter(unused -> hasSlices), "this is not Linux 6.12 or newer");
  }

  static void root() {
    onlyInFull("root's rights");
    require(
        Optional.of(System.getProperty("user.name")).filter("root"::equals),
        "the build does not run as root");
  }

  static Path program(String name) {
    // The manual's commands are written for a shell, so the quick tests count it as the system's.
    if (!name.equals("bash")) {
      onlyInFull(name);
    }
    return require(
        Pattern.compile(File.pathSeparator)
            .splitAsStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, name))
            .filter(Files::isExecutable)
            .findFirst(),
        name + " is not on the PATH");
  }

  static Path jdk(int version) throws IOException {
    if (Runtime.version().feature() == version) {
      return THIS_JDK;
    }
    onlyInFull("JDK " + version);
    for (Path folder : List.of(THIS_JDK.getParent(), Path.of("/usr/lib/jvm"))) {
      for (Path home : childrenOf(folder)) {
        if (Files.exists(home.resolve("bin/javac")) && isVersion(home, version)) {
          return home;
        }
      }
    }
    return require(
        Optional.empty(), "there is no JDK " + version + " beside this one or in /usr/lib/jvm");
  }

  /** Java 8 need not have a release file, and is the last to have rt.jar. */
  private static boolean isVersion(Path home, int version) throws IOException {
    Path release = home.resolve("release");
    return version == 8
        ? Files.exists(home.resolve("jre/lib/rt.jar"))
        : Files.exists(release) && Files.readString(release).contains("JAVA_VERSION=\"" + version);
  }

  static void commit(String id) throws Exception {
    onlyInFull("the git history");
    try (Program git =
        new Program(new ProcessBuilder("git", "-C", CHECKOUT.toString(), "cat-file", "-e", id))) {
      require(
          Optional.of(id).filter(unused -> git.process.onExit().join().exitValue() == 0),
          "this checkout lacks the commit " + id);
    }
  }

  static void library(String fileName) throws IOException {
    onlyInFull(fileName);
    require(
        Stream.concat(
                Stream.of(Path.of("/usr/lib"), Path.of("/usr/lib64")),
                childrenOf(Path.of("/usr/lib")).stream())
            .filter(folder -> Files.exists(folder.resolve(fileName)))
            .findFirst(),
        fileName + " is not installed");
  }

  static List<Path> childrenOf(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    }
  }

  private static void onlyInFull(String need) {
    if (!FULL) {
      fail("This test needs " + need + ", so give it @Tag(\"full\") and run it with -Pfull");
    }
  }

  private static <T> T require(Optional<T> found, String lack) {
    if (found.isPresent()) {
      return found.get();
    } else if (System.getenv("LOOPSMITH_NO_SKIPS") != null) {
      return fail("LOOPSMITH_NO_SKIPS is set, and " + lack);
    }
    System.out.println("Skipping a test, because " + lack);
    return abort(lack);
  }
}
