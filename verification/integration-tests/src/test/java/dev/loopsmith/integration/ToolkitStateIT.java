package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Going back among the classes of platforms other than the JDK. */
@Tag("full")
class ToolkitStateIT {
  @TempDir static Path folder;
  private static Path android;
  private static String classPath;

  @BeforeAll
  static void compile() throws Exception {
    android = Jars.TODAY.compile("android", folder.resolve("android"));
    String javaFx =
        Jars.path(
            Machine.childrenOf(Machine.CHECKOUT.resolve("examples/host-javafx/target/lib"))
                .toArray());
    classPath =
        Jars.path(
            Jars.TODAY.compile(
                "toolkits", folder.resolve("game"), "-cp", Jars.path(android, javaFx)),
            javaFx);
  }

  @Test
  void androidsAndJavaFxsClassesAreExactOrRefused() throws Exception {
    List<String> lines =
        Program.run(
                Jars.TODAY.java(
                    Machine.chosenJdk(), classPath, "-Xbootclasspath/a:" + android, "Toolkits"))
            .lines()
            .toList();
    assertThat(lines).hasSize(6).startsWith("Restored 0.0 0.0").endsWith("Hashed true true");
    assertThat(lines.get(1)).endsWith("Left out: held (android.graphics.Bitmap)");
    assertThat(lines.subList(2, 5)).allMatch(line -> line.contains("cannot be saved:   held is a"));
  }

  @Test
  void aGameWhoseFieldsReflectionHidesIsRefused() throws Exception {
    assertThat(
            Program.run(
                Jars.TODAY.java(
                    Machine.chosenJdk(),
                    Jars.path(classPath, android),
                    "--add-exports=java.base/jdk.internal.reflect=ALL-UNNAMED",
                    "Toolkits",
                    "Toolkits")))
        .contains("The game is a Toolkits. Reflection lists none of its fields", "GraalVM");
  }
}
