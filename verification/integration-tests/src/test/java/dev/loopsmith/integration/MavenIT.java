package dev.loopsmith.integration;

import static dev.loopsmith.integration.Manual.BUILDS;
import static dev.loopsmith.integration.Manual.PLUGINS;
import static dev.loopsmith.integration.Manual.README;
import static dev.loopsmith.integration.Manual.REPORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachJdk
@Order(1) // It installs Loopsmith, which the other tests can overlap if it starts early.
@Tag("full") // Installing the library as the README says takes half a minute.
class MavenIT {
  private static final String DEPENDENCY_TREE =
      "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:tree";
  private static final String LOMBOK =
      "<groupId>org.projectlombok</groupId><artifactId>lombok</artifactId><version>1.18.48</version>";

  @TempDir Path folder;

  @Test
  void theReadmesGameRunsAndTakesAPluginWithNoRecompile() throws Exception {
    Project game = new Project(folder.resolve("game"));
    game.write("pom.xml", Manual.pom()).write("src/main/java/Pong.java", Manual.pong());
    assertThat(game.run(Manual.block(README, "compile exec:java")))
        .containsPattern("adaptive" + REPORT);

    String withPlugin = Manual.block(README, "-Dloopsmith.wait=nap");
    Files.createDirectory(game.folder.resolve("plugins"));
    assertThat(game.runFailing(withPlugin)).contains("\"nap\"", "adaptive", "park");

    Path jar = napPlugin(new Project(folder.resolve("apart")));
    Files.move(jar, game.folder.resolve("plugins/nap.jar"));
    Files.delete(game.folder.resolve("src/main/java/Pong.java"));
    assertThat(game.run(withPlugin)).containsPattern("nap" + REPORT);
  }

  @Test
  void oneCommandListsTheStrategiesAndTheFailures() throws Exception {
    Project project = new Project(folder).write("plugins/torn.jar", "not a jar");
    napPlugin(project);
    assertThat(project.run(Manual.block(PLUGINS, "runtime.WaitStrategies")))
        .containsPattern("adaptive .* built in")
        .containsPattern("nap .*nap.jar")
        .containsPattern("FAILED .*torn.jar: ");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void besideLombok(boolean lombokFirst) throws Exception {
    String path = "<path>" + LOMBOK + "</path>";
    String pom =
        Manual.pom()
            .replace(
                "</dependencies>",
                "<dependency>" + LOMBOK + "<scope>provided</scope></dependency></dependencies>")
            .replace(
                lombokFirst ? "<path>" : "</path>",
                lombokFirst ? path + "<path>" : "</path>" + path);
    Project project =
        new Project(folder)
            .write("pom.xml", pom)
            .write(
                "src/main/java/Pong.java",
                """
        import dev.loopsmith.*;

        @LoopConfig
        @lombok.Getter
        @lombok.AllArgsConstructor
        public class Pong {
          private int score;

          @Update
          @lombok.SneakyThrows
          void update(@lombok.NonNull Loop loop) {
            score++;
          }

          public static void main(String[] args) {
            Pong pong = new Pong(100);
            PongLoop.create(pong).advance(50_000_000);
            System.out.println("score " + pong.getScore());
          }
        }
        """);
    assertThat(project.run("mvn -q compile exec:java")).contains("score 103");
  }

  @Test
  void aShadedJarHoldsOnlyLoopsmithAndFindsBuiltInsAndPlugins() throws Exception {
    Project project = new Project(folder);
    napPlugin(project);
    project
        .write(
            "pom.xml",
            Manual.pom().replace("</plugins>", Manual.block(BUILDS, "shade") + "</plugins>"))
        .write("src/main/java/Pong.java", Manual.pong())
        .write(
            "src/main/java/Bundled.java",
            Manual.block(PLUGINS, "class NapProvider")
                .replace("NapProvider", "Bundled")
                .replace("\"nap\"", "\"bundled\""))
        .write(
            "src/main/resources/META-INF/services/dev.loopsmith.spi.WaitStrategyProvider",
            "Bundled");
    project.run("mvn -q package " + DEPENDENCY_TREE + " -DoutputFile=tree.txt");

    assertThat(project.read("tree.txt").lines().map(line -> line.split(":", -1)[1]))
        .containsExactly("pong", "loop-runtime", "loop-api");

    assertThat(
            project
                .run("jar tf target/pong-1.jar")
                .lines()
                .filter(entry -> entry.contains("/") && entry.endsWith(".class")))
        .isNotEmpty()
        .allMatch(entry -> entry.matches("dev/loopsmith/.*") && !entry.contains("/processor/"));
    assertThat(
            project
                .run("java -cp target/pong-1.jar dev.loopsmith.runtime.WaitStrategies plugins")
                .lines()
                .map(line -> line.replaceAll(" .*", "")))
        .containsExactly("adaptive", "park", "sleep", "yield", "hybrid", "spin", "bundled", "nap");
    assertThat(project.run("java -Dloopsmith.wait=bundled -cp target/pong-1.jar Pong"))
        .containsPattern("bundled" + REPORT);
  }

  @Test
  void aGameKeepsItsOwnAsmAndGoesBack() throws Exception {
    String asm =
        "<dependency><groupId>org.ow2.asm</groupId><artifactId>asm</artifactId><version>%s</version></dependency>"
            .formatted(RelocatedAsm.OLD_VERSION);
    String pom =
        Manual.pom()
            .replace("<dependencies>", "<dependencies>" + asm)
            .replace(">Pong<", ">game.Shop<");
    Project project =
        new Project(folder)
            .write("pom.xml", pom)
            .write("src/main/java/game/Shop.java", RelocatedAsm.gameWithOwnAsm());

    assertThat(project.run("mvn -q compile exec:java"))
        .contains("ASM " + RelocatedAsm.OLD_VERSION, RelocatedAsm.WENT_BACK);
  }

  private static Path napPlugin(Project project) throws Exception {
    project
        .write("NapProvider.java", Manual.block(PLUGINS, "class NapProvider"))
        .run(Manual.block(PLUGINS, "jar --create"));
    return project.folder.resolve("plugins/nap.jar");
  }
}
