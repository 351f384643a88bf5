package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualIT {
  private static final Pattern CLASS = Pattern.compile("(?m)^(?:public )?(?:final )?class (\\w+)");
  private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]*)(?:#([^)]+))?\\)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ (.+)");
  private static final String AROUND_STATEMENTS =
      """
      import dev.loopsmith.*;
      import dev.loopsmith.runtime.*;
      import dev.loopsmith.runtime.micrometer.*;
      class NAME { void run() throws Exception { BODY } }
      """;

  @TempDir Path folder;

  @Nested
  @OnEachJdk
  @Tag("full")
  class WithEachCompiler {
    @Test
    void everyJavaBlockCompilesAndTheTestsAmongThemPass() throws Exception {
      ManualIT.this.everyJavaBlockCompilesAndTheTestsAmongThemPass();
    }
  }

  @Test
  void everyJavaBlockCompilesAndTheTestsAmongThemPass() throws Exception {
    List<String> arguments =
        new ArrayList<>(
            List.of(
                Machine.chosenJdk().resolve("bin/javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "--release",
                "17",
                "-encoding",
                "UTF-8",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                folder.toString(),
                "-processor",
                "dev.loopsmith.processor.LoopProcessor",
                "-Xlint:all,-processing,-path,-classfile",
                "-Werror"));
    for (String page : pages()) {
      if (page.equals(Manual.TUTORIAL)) {
        // Its steps are versions of one class, so TutorialIT compiles each apart.
        continue;
      }
      for (String block : Manual.blocks(page, "java")) {
        if (block.startsWith("package")) {
          // It needs libGDX, so GradleIT builds it.
          continue;
        }
        String source =
            block.startsWith("import")
                ? block
                : AROUND_STATEMENTS
                    .replace("NAME", "Statements" + arguments.size())
                    .replace("BODY", block);
        String name = CLASS.matcher(source).results().findFirst().orElseThrow().group(1);
        arguments.add(Files.writeString(folder.resolve(name + ".java"), source).toString());
      }
    }
    arguments.add(Path.of("src/test/resources/manual/RecipesTest.java").toString());
    Program.run(new ProcessBuilder(arguments));
    assertThat(runTestsOf("CountdownTest")).isEqualTo(2);
    assertThat(runTestsOf("RecipesTest")).isEqualTo(3);
    assertThat(runTestsOf("BugTest")).isEqualTo(1);
  }

  @Test
  void everyLinkLeadsToAFileAndItsHeading() throws IOException {
    for (String page : pages()) {
      Path file = Machine.CHECKOUT.resolve(page);
      for (MatchResult link : LINK.matcher(Files.readString(file)).results().toList()) {
        Path target = link.group(1).isEmpty() ? file : file.resolveSibling(link.group(1));
        assertThat(target).as("a link in " + page).exists();
        if (link.group(2) != null) {
          assertThat(anchorsOf(target)).as("%s in %s", link.group(), page).contains(link.group(2));
        }
      }
    }
  }

  private static List<String> anchorsOf(Path page) throws IOException {
    return HEADING
        .matcher(Files.readString(page))
        .results()
        .map(heading -> heading.group(1).toLowerCase(Locale.ROOT))
        .map(words -> words.replaceAll("[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private int runTestsOf(String className) throws Exception {
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, getClass().getClassLoader())) {
      Class<?> type = loader.loadClass(className);
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      List<Method> tests =
          Stream.of(type.getDeclaredMethods())
              .filter(method -> method.isAnnotationPresent(Test.class))
              .toList();
      for (Method test : tests) {
        test.setAccessible(true);
        test.invoke(constructor.newInstance());
      }
      return tests.size();
    }
  }

  private static List<String> pages() throws IOException {
    return Stream.concat(
            Machine.childrenOf(Machine.CHECKOUT).stream(),
            Machine.childrenOf(Machine.CHECKOUT.resolve("docs")).stream())
        .map(file -> Machine.CHECKOUT.relativize(file).toString().replace(File.separatorChar, '/'))
        .filter(page -> page.endsWith(".md"))
        .toList();
  }
}
