package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import org.eclipse.jdt.internal.compiler.tool.EclipseCompiler;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each folder under {@code good} has a {@code Game} whose "Calls:" comment says what running it
 * records. Run with {@code -Dexpected.rewrite} to bring {@code expected} up to date.
 */
class GoodShapesTest {
  @TempDir Path scratch;

  static List<Path> shapes() {
    return Build.foldersIn("good");
  }

  private static void assertPlaysAsItsCommentSays(Build build, Path shape) throws Exception {
    boolean packaged = Files.exists(shape.resolve("demo"));
    String calls =
        Files.readAllLines(shape.resolve(packaged ? "demo/Game.java" : "Game.java")).stream()
            .filter(line -> line.startsWith("// Calls: "))
            .findFirst()
            .orElseThrow()
            .substring("// Calls: ".length());
    assertThat(build.play(packaged ? "demo.Game" : "Game")).isEqualTo(calls);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void compilesWithNoWarningAndRuns(Path shape) throws Exception {
    Build build = Build.of(Build.JAVAC, shape, scratch);
    assertThat(build.diagnostics()).isEmpty();
    assertPlaysAsItsCommentSays(build, shape);
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void theEclipseCompilerWritesTheSame(Path shape) throws Exception {
    Build eclipse = Build.of(new EclipseCompiler(), shape, scratch);
    assertThat(
            eclipse.diagnostics().stream()
                .filter(
                    diagnostic ->
                        diagnostic.getKind() == Diagnostic.Kind.ERROR
                            || String.valueOf(diagnostic.getSource())
                                .contains(eclipse.generated().toString()))
                .map(
                    diagnostic ->
                        diagnostic.getKind()
                            + " "
                            + diagnostic.getSource()
                            + ": "
                            + diagnostic.getMessage(Locale.ROOT)))
        .isEmpty();
    assertThat(eclipse.output()).isEqualTo(Build.of(Build.JAVAC, shape, scratch).output());
    assertPlaysAsItsCommentSays(eclipse, shape);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain",
        "variable",
        "frameskip",
        "multirate",
        "generic",
        "text",
        "parts",
        "stops",
        "restores",
        "inputs",
        "recorded"
      })
  void writesTheExpectedBytesEvenInTurkish(String shape) throws IOException {
    Locale usual = Locale.getDefault();
    Locale.setDefault(Locale.forLanguageTag("tr-TR-u-nu-arab"));
    Map<String, String> output;
    try {
      output =
          Build.of(Build.JAVAC, Build.RESOURCES.resolve("good").resolve(shape), scratch).output();
    } finally {
      Locale.setDefault(usual);
    }
    Path expected = Build.RESOURCES.resolve("expected").resolve(shape + ".java");
    if (Boolean.getBoolean("expected.rewrite")) {
      Files.writeString(expected, String.join("", output.values()));
    }
    assertThat(output.values()).containsExactly(Files.readString(expected));
    assertThat(Files.readAllLines(expected)).allMatch(line -> line.length() <= 110);
  }
}
