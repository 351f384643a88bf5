package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's lines for each host are the examples' own, which other tests run. */
class HostExcerptsIT {
  private static final List<String> SOURCES =
      List.of(
          "host-lwjgl/%s/lwjgl/GlfwGame.java",
          "host-libgdx/%s/libgdx/GdxGame.java",
          "host-javafx/%s/javafx/FxKeys.java",
          "breakout-web/%s/breakout/Page.java",
          "breakout-web/%s/breakout/PageKeys.java");

  @ParameterizedTest
  @CsvSource({"docs/migrating.md, 4", "docs/platforms.md, 2"})
  void eachExcerptIsInAnExample(String page, int excerpts) throws Exception {
    StringBuilder sources = new StringBuilder();
    for (String source : SOURCES) {
      String file = "examples/" + source.formatted("src/main/java/dev/loopsmith/examples");
      sources.append(Files.readString(Machine.CHECKOUT.resolve(file)));
    }
    assertThat(Manual.blocks(page, "java excerpt"))
        .hasSize(excerpts)
        .allSatisfy(excerpt -> assertThat(sources).containsIgnoringWhitespaces(excerpt));
  }
}
