package dev.loopsmith.integration;

import static dev.loopsmith.integration.Manual.BUILDS;
import static dev.loopsmith.integration.Manual.REPORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@OnEachJdk
@ResourceLock(Gradle.LOCK)
@Order(0) // The longest, so it starts first.
@Tag("full")
class GradleIT {
  private static final String LOOP =
      "build/generated/sources/annotationProcessor/java/main/PongLoop.java";
  private static final Path KOTLIN_STATICS = Path.of("src/test/resources/kotlin/Statics.kt");

  @TempDir Path folder;

  @BeforeEach
  void needsGradle() {
    Machine.program("gradle");
  }

  @Test
  void aLoopIsRegeneratedOnlyWhenItsGameChanges() throws Exception {
    Project project =
        new Project(folder)
            .write("settings.gradle", "")
            .write("build.gradle", Manual.block(BUILDS, "mavenLocal"))
            .write(
                "src/main/java/Pong.java",
                Manual.pong().replace("class Pong", "class Pong extends Base"))
            .write("src/main/java/Base.java", "class Base {}")
            .write("src/main/java/Unrelated.java", "class Unrelated {}");
    assertThat(Gradle.run(project, "run")).containsPattern("adaptive" + REPORT);
    FileTime written = Files.getLastModifiedTime(folder.resolve(LOOP));

    project.write("src/main/java/Unrelated.java", "class Unrelated { int edited; }");
    assertThat(Gradle.run(project, "--info compileJava"))
        .contains("Incremental compilation of 1 classes");
    assertThat(Files.getLastModifiedTime(folder.resolve(LOOP))).isEqualTo(written);

    project.write(
        "src/main/java/Base.java",
        "class Base { @dev.loopsmith.OnStop void bye() { System.out.println(\"Goodbye\"); } }");
    assertThat(Gradle.run(project, "--info run")).contains("Incremental compilation of", "Goodbye");
    assertThat(project.read(LOOP)).contains("game.bye()");

    project
        .write(
            "src/main/java/Base.java",
            "class Base { @dev.loopsmith.LoopPart Hud hud = new Hud(); }")
        .write("src/main/java/Hud.java", "final class Hud { @dev.loopsmith.LoopPart Map map; }")
        .write(
            "src/main/java/Map.java", "final class Map { @dev.loopsmith.Render void draw() {} }");
    Gradle.run(project, "compileJava");
    project.write(
        "src/main/java/Map.java",
        "final class Map { @dev.loopsmith.Render void draw() {} @dev.loopsmith.Update void scroll() {} }");
    assertThat(Gradle.run(project, "--info compileJava")).contains("Incremental compilation of");
    assertThat(project.read(LOOP)).contains("hudMap.get().scroll()");

    project.write(
        "src/main/java/Rival.java",
        "@dev.loopsmith.LoopConfig(name = \"PongLoop\") class Rival { @dev.loopsmith.Update void update() {} }");
    assertThat(Gradle.runFailing(project, "compileJava"))
        .contains("PongLoop, as the loop of Pong is");
  }

  @Test
  void fromAGitUrl() throws Exception {
    Machine.program("git");
    Project origin = new Project(folder.resolve("loopsmith"));
    Installation.copySourcesTo(origin.folder);
    origin.run(
        "git init -q -b main && git add . && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test");

    Project game =
        new Project(folder.resolve("game"))
            .write(
                "settings.gradle",
                Manual.block(BUILDS, "sourceControl")
                    .replace("file:///path/to/loopsmith", origin.folder.toUri().toString()))
            .write(
                "build.gradle",
                Manual.block(BUILDS, "from git")
                    + "\ndependencies { implementation 'org.ow2.asm:asm:%s' }"
                        .formatted(RelocatedAsm.OLD_VERSION))
            .write("src/main/java/game/Shop.java", RelocatedAsm.gameWithOwnAsm())
            .write("src/main/java/Pong.java", Manual.pong());
    assertThat(Gradle.run(game, "run installDist"))
        .contains(":loop-processor:jar")
        .containsPattern("adaptive" + REPORT);

    Path jars = game.folder.resolve("build/install/game/lib");
    String version = System.getProperty("loopsmith.version");
    assertThat(Machine.childrenOf(jars))
        .map(jar -> jar.getFileName().toString().replace("-" + version, ""))
        .containsExactlyInAnyOrder(
            "game.jar",
            "loop-runtime.jar",
            "loop-api.jar",
            "asm-" + RelocatedAsm.OLD_VERSION + ".jar");
    RelocatedAsm.assertIsIn(jars.resolve("loop-runtime-" + version + ".jar"));
    assertThat(game.run("java -cp 'build/install/game/lib/*' game.Shop").lines())
        .containsExactly("ASM " + RelocatedAsm.OLD_VERSION, RelocatedAsm.WENT_BACK);
  }

  @Test
  void libGdxsLayoutWithCoreAtJava8() throws Exception {
    Machine.library("libGLX_mesa.so.0");
    String core = Manual.block(Manual.PLATFORMS, "core/build.gradle");
    Project project =
        new Project(folder.resolve("game"))
            .write("settings.gradle", "include 'core', 'lwjgl3'")
            .write("core/build.gradle", core)
            .write(
                "core/src/main/java/game/Core.java", Manual.block(Manual.PLATFORMS, "class Core"))
            .write(
                "lwjgl3/build.gradle",
                """
              plugins { id 'application' }
              repositories { mavenLocal { content { includeGroup 'dev.loopsmith' } }; mavenCentral() }
              dependencies {
                implementation project(':core')
                implementation 'com.badlogicgames.gdx:gdx-backend-lwjgl3:1.14.2'
                implementation 'com.badlogicgames.gdx:gdx-platform:1.14.2:natives-desktop'
              }
              application { mainClass = 'Launcher' }
              """)
            .write(
                "lwjgl3/src/main/java/Launcher.java",
                """
              import com.badlogic.gdx.backends.lwjgl3.*;
              public class Launcher {
                public static void main(String[] args) {
                  Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
                  config.disableAudio(true);
                  new Lwjgl3Application(new game.Core(), config);
                }
              }
              """);
    Gradle.run(project, "installDist");
    assertThat(project.run("javap -v core/build/classes/java/main/game/WorldLoop.class"))
        .contains("major version: 52");
    Path launcher = project.folder.resolve("lwjgl3/build/install/lwjgl3/bin/lwjgl3");
    ProcessBuilder launch = new ProcessBuilder(launcher.toString());
    launch.environment().put("JAVA_HOME", Machine.chosenJdk().toString());
    try (Display display = new Display(folder);
        Program game = display.start(launch)) {
      assertThat(game.awaitExit(0)).contains("Saved");
    }
  }

  @Test
  void kotlinThroughKapt() throws Exception {
    Project project =
        new Project(folder)
            .write("settings.gradle.kts", "pluginManagement { repositories { mavenCentral() } }")
            .write("gradle.properties", "kotlin.compiler.execution.strategy=in-process")
            .write(
                "build.gradle.kts",
                Manual.block(Manual.PLATFORMS, "build.gradle.kts")
                    + """

 tasks.register<JavaExec>("replay") {
   classpath = sourceSets["main"].runtimeClasspath
   mainClass = "InputsKt"
 }
 tasks.register<JavaExec>("statics") {
   classpath = sourceSets["main"].runtimeClasspath
   mainClass = "statics.StaticsKt"
 }
 """)
            .write(
                "src/main/kotlin/Inputs.kt",
                Files.readString(Path.of("src/test/resources/kotlin/Inputs.kt")))
            .write("src/main/kotlin/Statics.kt", Files.readString(KOTLIN_STATICS))
            .write("src/main/kotlin/Game.kt", Manual.block(Manual.PLATFORMS, "Game.kt"));
    String output = Gradle.run(project, "run replay statics");

    assertThat(output)
        .containsPattern("Aged 0\\.[4-9]")
        .doesNotContain("Companion")
        .contains(
            "Replayed Press(code=65, isDown=true, held=false, xPos=7, name=A, path=[Point(y=1, x=2), Point(y=0, x=3)])",
            "Replayed Jump true",
            "Score.total belongs to a Kotlin object",
            "Drag.distance is not final",
            "kapt does not show the subtypes of Order");
    assertNamesKotlinsStatics(output);
  }

  private static void assertNamesKotlinsStatics(String output) throws Exception {
    assertThat(MarkedLines.refusedIn(output))
        .as(output)
        .containsExactlyInAnyOrderElementsOf(MarkedLines.in(KOTLIN_STATICS, "changes"));
    assertThat(output)
        .contains(MarkedLines.in(KOTLIN_STATICS, "uses"))
        .contains("Played to 3 3 6 3 1", "Went back to 0 0 0 0 0");
    // The game compiles and plays with each line that it is told to add.
    assertThat(Pattern.compile("add (\\.saveStatics\\S+)").matcher(output).results())
        .map(match -> match.group(1))
        .isNotEmpty()
        .allMatch(Files.readString(KOTLIN_STATICS)::contains);
  }
}
