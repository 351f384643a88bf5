package dev.loopsmith.examples.it;

import static dev.loopsmith.examples.it.Manual.BUILDS;
import static dev.loopsmith.examples.it.Manual.REPORT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradleIT {
  private static final String GRADLE =
      "gradle --no-daemon --console=plain -Dmaven.repo.local=\"$REPO\" '-Dorg.gradle.jvmargs=-XX:TieredStopAtLevel=1' ";
  private static final String LOOP =
      "build/generated/sources/annotationProcessor/java/main/PongLoop.java";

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
    assertThat(project.run(GRADLE + "run")).containsPattern("adaptive" + REPORT);
    FileTime written = Files.getLastModifiedTime(folder.resolve(LOOP));

    project.write("src/main/java/Unrelated.java", "class Unrelated { int edited; }");
    assertThat(project.run(GRADLE + "--info compileJava"))
        .contains("Incremental compilation of 1 classes");
    assertThat(Files.getLastModifiedTime(folder.resolve(LOOP))).isEqualTo(written);

    project.write(
        "src/main/java/Base.java",
        "class Base { @dev.loopsmith.OnStop void bye() { System.out.println(\"Goodbye\"); } }");
    assertThat(project.run(GRADLE + "--info run"))
        .contains("Incremental compilation of", "Goodbye");
    assertThat(project.read(LOOP)).contains("game.bye()");

    project
        .write(
            "src/main/java/Base.java",
            "class Base { @dev.loopsmith.LoopPart Hud hud = new Hud(); }")
        .write("src/main/java/Hud.java", "final class Hud { @dev.loopsmith.LoopPart Map map; }")
        .write("src/main/java/Map.java", "final class Map { @dev.loopsmith.Render void draw() {} }")
        .run(GRADLE + "compileJava");
    project.write(
        "src/main/java/Map.java",
        "final class Map { @dev.loopsmith.Render void draw() {} @dev.loopsmith.Update void scroll() {} }");
    assertThat(project.run(GRADLE + "--info compileJava")).contains("Incremental compilation of");
    assertThat(project.read(LOOP)).contains("hudMap.scroll()");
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
            .write("build.gradle", Manual.block(BUILDS, "from git"))
            .write("src/main/java/Pong.java", Manual.pong());
    assertThat(game.run(GRADLE + "run"))
        .contains(":loop-processor:jar")
        .containsPattern("adaptive" + REPORT);
  }
}
