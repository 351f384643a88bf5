package dev.loopsmith.processor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * In each {@code Game.java} under {@code bad}, a comment "token: text" says that the processor
 * reports that text, pointing at the first such token of the line. It reports nothing else.
 */
class BadShapesTest {
  private static final Pattern EXPECTATION = Pattern.compile("// (.+?): (.+)");

  @TempDir Path scratch;

  static List<Path> shapes() {
    return Build.foldersIn("bad");
  }

  @ParameterizedTest
  @MethodSource("shapes")
  void everyMistakeGetsOneMessageAtItsPlace(Path shape) throws IOException {
    List<String> expected = new ArrayList<>();
    List<String> lines = Files.readAllLines(shape.resolve("Game.java"));
    for (int i = 0; i < lines.size(); i++) {
      Matcher comment = EXPECTATION.matcher(lines.get(i));
      if (comment.find()) {
        expected.add(
            (i + 1) + ":" + (lines.get(i).indexOf(comment.group(1)) + 1) + " " + comment.group(2));
      }
    }
    Build build = Build.of(Build.JAVAC, shape, scratch);
    assertThat(build.succeeded()).isFalse();
    assertThat(build.diagnostics())
        .allMatch(diagnostic -> diagnostic.getSource().getName().endsWith("Game.java"));
    assertThat(
            build.diagnostics().stream()
                .filter(diagnostic -> diagnostic.getCode().endsWith("proc.messager"))
                .map(
                    diagnostic ->
                        diagnostic.getLineNumber()
                            + ":"
                            + diagnostic.getColumnNumber()
                            + " "
                            + diagnostic.getMessage(Locale.ROOT)))
        .containsExactlyInAnyOrderElementsOf(expected);
  }

  @Test
  void oneBadClassDoesNotStopTheOthers() throws IOException {
    assertThat(Build.of(Build.JAVAC, Build.RESOURCES.resolve("bad/names"), scratch).output())
        .containsOnlyKeys("Shared.java");
  }
}
