package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The tutorial's numbered steps, as the files that a reader saves and the commands that follow. */
final class Tutorial {
  /** A block of Java, after a sentence that ends with the name of its file. */
  private static final Pattern FILE =
      Pattern.compile("(?ms)`([\\w/]+\\.java)`[\\w ]*:\n\n```java\n(.*?)^```$");

  private Tutorial() {}

  /** Saves a step's files in the reader's folder, and returns where they are. */
  static List<Path> save(int step, Path folder) throws IOException {
    String text = textOf(step);
    List<Path> files = new ArrayList<>();
    for (MatchResult block : FILE.matcher(text).results().toList()) {
      Path file = folder.resolve(block.group(1));
      Files.createDirectories(file.getParent());
      files.add(Files.writeString(file, block.group(2)));
    }
    assertThat(files).as("a file for each block").hasSameSizeAs(Manual.blocksIn(text, "java"));
    return files;
  }

  static String commands(int step) throws IOException {
    return String.join("", Manual.blocksIn(textOf(step), "sh"));
  }

  /** Returns the README's POM, with the change that the first step asks for. */
  static String pom() throws IOException {
    return Manual.pom()
        .replaceFirst("<mainClass>.*\n", Manual.block(Manual.TUTORIAL, "<mainClass>"));
  }

  static List<String> steps() throws IOException {
    return Pattern.compile("(?m)^## ")
        .splitAsStream(Manual.text(Manual.TUTORIAL))
        .filter(section -> Character.isDigit(section.charAt(0)))
        .toList();
  }

  private static String textOf(int step) throws IOException {
    return steps().get(step - 1);
  }
}
