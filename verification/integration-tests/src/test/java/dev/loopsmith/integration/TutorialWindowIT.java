package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial as a reader does: in one folder, with the page's files and commands. */
@Tag("full")
class TutorialWindowIT {
  private static final int SKY = 0x141B33;
  private static final int STAR = 0xFFD54A;
  private static final int BUCKET = 0x4AC8F0;
  private static final int SIZE = 480;

  @TempDir Path folder;

  @Test
  void fromAnEmptyFolderToAGameWithKeysAndAPlugin() throws Exception {
    try (Display display = new Display(folder)) {
      Project project = new Project(folder.resolve("starfall")).write("pom.xml", Tutorial.pom());

      Tutorial.save(1, project.folder);
      assertThat(project.run(Tutorial.commands(1))).containsPattern(" {40}\\*");

      try (Program game = start(2, project, display)) {
        Rectangle sky = awaitSky(display, game);
        int middle = sky.y + SIZE / 2;
        display.awaitBounds(game, "the star high up", STAR, sky, star -> star.y < middle);
        display.awaitBounds(game, "the star low down", STAR, sky, star -> star.y > middle);
        closeWindow(display, game);
      }

      try (Program game = start(3, project, display)) {
        play(display, game);
        awaitTitle(display, game, "Starfall: \\d+ fps, adaptive");
        closeWindow(display, game);
      }

      // The plugin's step must not need to compile the game.
      Files.delete(project.folder.resolve("src/main/java/Starfall.java"));
      try (Program game = start(4, project, display)) {
        play(display, game);
        awaitTitle(display, game, "Starfall: \\d+ fps, drowsy");
        closeWindow(display, game);
      }
    }
  }

  /** Runs a step's commands on the display, with the JDK and the repository of the project. */
  private static Program start(int step, Project project, Display display) throws Exception {
    Tutorial.save(step, project.folder);
    String settings = project.run("declare -p JAVA_HOME PATH REPO MAVEN_OPTS");
    return display.start(
        new ProcessBuilder("bash", "-ec", settings + Tutorial.commands(step))
            .directory(project.folder.toFile()));
  }

  private static Rectangle awaitSky(Display display, Program game) throws Exception {
    display.focus(game, "Starfall");
    return display.awaitBounds(
        game, "the sky", SKY, Display.SCREEN, sky -> sky.width == SIZE && sky.height == SIZE);
  }

  private static void play(Display display, Program game) throws Exception {
    Rectangle sky = awaitSky(display, game);
    display.xdotool("keydown", "Left");
    display.awaitBounds(game, "the bucket go left", BUCKET, sky, box -> box.x < sky.x + 5);
    display.xdotool("keyup", "Left", "keydown", "Right");
    display.awaitBounds(game, "the bucket go right", BUCKET, sky, box -> box.x > sky.x + 395);
    display.xdotool("keyup", "Right");

    assertThat(display.boundsOf(STAR, sky).isEmpty()).as("no star before Space").isTrue();
    // On a slow host, a whole game may be lost between two looks.
    game.await(
        "a star",
        () -> {
          display.xdotool("key", "space");
          return !display.boundsOf(STAR, sky).isEmpty();
        });
  }

  private static void awaitTitle(Display display, Program game, String regex) throws Exception {
    game.await(
        "a title like " + regex,
        () -> display.xdotool("getactivewindow", "getwindowname").matches(regex));
  }

  private static void closeWindow(Display display, Program game) throws Exception {
    display.xdotool("key", "alt+F4");
    assertThat(game.awaitExit(0)).doesNotContain("Exception", "will linger");
  }
}
