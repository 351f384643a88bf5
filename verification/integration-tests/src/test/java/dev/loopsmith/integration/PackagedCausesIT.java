package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The check of class files gives one game the same verdicts, however that is packaged. */
@Tag("full")
class PackagedCausesIT {
  private static final Path SOURCE = Path.of("src/test/resources/causes/game/Castle.java");
  private static final String[] FLAGS = {
    "Flags.isBossDead", "Flags.alarms", "Flags.visits", "Flags.hits"
  };
  private static final String MENDED = "Played to true 11160[-1]\nWent back to false 000[]\n";

  @TempDir static Path shared;
  @TempDir Path folder;

  private static Path classes;
  private static Path library;
  private static List<Path> jars;

  @BeforeAll
  static void compile() throws Exception {
    library =
        Jars.jar(
            Jars.TODAY.compile("causes-library", shared.resolve("library"), "--release", "8"),
            shared.resolve("tools.jar"));
    String classPath = Jars.path(Jars.TODAY.runtime(), library);
    classes =
        Jars.TODAY.compile("causes", shared.resolve("classes"), "--release", "8", "-cp", classPath);
    jars = new ArrayList<>(List.of(Jars.jar(classes, shared.resolve("game.jar"))));
    for (String jar : classPath.split(File.pathSeparator, -1)) {
      jars.add(Path.of(jar));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {8, 17, 25})
  void fromFoldersJarsAndAFatJar(int java) throws Exception {
    for (String classPath :
        List.of(
            Jars.path(classes, library, Jars.TODAY.runtime()),
            Jars.path(jars.toArray()),
            fatJar().toString())) {
      assertNamesEachLine(run(java, "-cp", classPath, "game.Mended"));
    }
  }

  @Test
  void fromTheModulePath() throws Exception {
    String needed = Jars.path(Jars.TODAY.runtime(), library);
    Path module =
        Jars.TODAY.compile(
            "causes",
            folder.resolve("module"),
            "--release",
            "17",
            "-p",
            needed,
            "src/test/resources/causes-module/module-info.java");
    String path = Jars.path(Jars.jar(module, folder.resolve("game.jar")), needed);

    assertNamesEachLine(run(17, "-p", path, "-m", "game/game.Mended"));
    assertNamesEachLine(run(25, "-p", path, "-m", "game/game.Mended"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"R8", "ProGuard"})
  void afterObfuscation(String shrinker) throws Exception {
    Path shrunk = shrink(shrinker, "game.Mended", "");

    for (int java : new int[] {8, 25}) {
      String output = run(java, "-cp", shrunk.toString(), "game.Mended");
      assertThat(found("\n  (\\S+) is static", output))
          .as(output)
          .contains(FLAGS)
          .hasSize(FLAGS.length + 1);
      assertThat(found("\n  .*(Math.random\\(\\))", output)).as(output).hasSize(1);
      assertThat(output).contains(".saveStatics(rules.Flags.class)").endsWith(MENDED);
    }
  }

  /** A renamed class's final statics then look like the library's, and are let pass. */
  @ParameterizedTest
  @ValueSource(strings = {"R8", "ProGuard"})
  void withEveryClassMovedIntoTheGamesPackageNothingIsFalselyRefused(String shrinker)
      throws Exception {
    Path shrunk =
        shrink(shrinker, "game.Castle", "-repackageclasses game -allowaccessmodification");

    String output = run(17, "-cp", shrunk.toString(), "game.Castle");

    assertThat(found("\n  (\\S+) is static", output)).as(output).containsExactlyInAnyOrder(FLAGS);
  }

  private static void assertNamesEachLine(String output) throws Exception {
    assertThat(MarkedLines.refusedIn(output))
        .as(output)
        .containsExactlyInAnyOrderElementsOf(marked("changes"));
    assertThat(found("\n  (Math.random\\(\\)) at (\\S+:\\d+)", output))
        .as(output)
        .isEqualTo(marked("uses"));
    assertThat(output)
        .contains(".saveStatics(rules.Flags.class)", ".saveStatics(game.Loot.class)")
        .doesNotContain("could not be read")
        .endsWith(MENDED);
  }

  private static List<String> marked(String verb) throws Exception {
    return MarkedLines.in(SOURCE, verb);
  }

  private static List<String> found(String regex, String output) {
    return Pattern.compile(regex)
        .matcher(output)
        .results()
        .map(match -> match.group(1) + (match.groupCount() > 1 ? " at " + match.group(2) : ""))
        .toList();
  }

  private static String run(int java, String... arguments) throws Exception {
    List<String> command = new ArrayList<>(List.of(Machine.jdk(java) + "/bin/java"));
    command.addAll(List.of(arguments));
    return Program.run(new ProcessBuilder(command));
  }

  private Path fatJar() throws Exception {
    Path fat = folder.resolve("fat.jar");
    Set<String> written = new HashSet<>(Set.of("module-info.class"));
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(fat))) {
      for (Path jar : jars) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
          for (ZipEntry entry : Collections.list(zip.entries())) {
            if (written.add(entry.getName())) {
              out.putNextEntry(new ZipEntry(entry.getName()));
              zip.getInputStream(entry).transferTo(out);
            }
          }
        }
      }
    }
    return fat;
  }

  private Path shrink(String shrinker, String main, String options) throws Exception {
    String rules =
        "-keep class " + main + " { public static void main(java.lang.String[]); }\n" + options;
    Shrinkers shrinkers = new Shrinkers(folder, rules + "\n");
    if (shrinker.equals("R8")) {
      assertThat(shrinkers.r8(jars, "--classfile", "--output", "shrunk.jar"))
          .doesNotContain("Warning", "-if class dev.loopsmith.runtime.rewind");
    } else {
      String include = Manual.block(Manual.BUILDS, "-include").lines().findFirst().orElseThrow();
      assertThat(shrinkers.proGuard(jars, include + "\n")).doesNotContain("Warning");
    }
    return folder.resolve("shrunk.jar");
  }
}
