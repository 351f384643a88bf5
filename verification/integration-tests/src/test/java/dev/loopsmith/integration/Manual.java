package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** The fenced blocks of the README and the docs, so that tests run what readers copy. */
final class Manual {
  static final String README = "README.md";
  static final String BUILDS = "docs/builds.md";
  static final String PLATFORMS = "docs/platforms.md";
  static final String PLUGINS = "docs/plugins.md";
  static final String TUTORIAL = "docs/tutorial.md";

  /** What the README's game prints each second, after its strategy's name. */
  static final String REPORT = ": [\\d.]+ fps, [\\d.]+ ups";

  private Manual() {}

  static String text(String page) throws IOException {
    return Files.readString(Machine.CHECKOUT.resolve(page));
  }

  static List<String> blocks(String page, String language) throws IOException {
    return blocksIn(text(page), language);
  }

  static List<String> blocksIn(String text, String language) {
    return Pattern.compile("(?ms)^```(" + language + ")\n(.*?)^```$")
        .matcher(text)
        .results()
        .map(block -> block.group(2))
        .toList();
  }

  /** Returns the page's one block that holds this text. */
  static String block(String page, String text) throws IOException {
    List<String> found =
        blocks(page, "\\w+").stream().filter(block -> block.contains(text)).toList();
    assertThat(found).as("blocks of %s with %s", page, text).hasSize(1);
    return found.get(0);
  }

  static String pong() throws IOException {
    return block(README, "class Pong");
  }

  static String pom() throws IOException {
    return block(README, "<project");
  }
}
