package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserIT {
  private static final Path PAGE = Machine.CHECKOUT.resolve("examples/breakout-web/target/page");
  private static final Path DESKTOP = Machine.CHECKOUT.resolve("examples/breakout/target");
  private static final Path RESOURCES = Path.of("src/test/resources/browser").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void theSameKeysGiveTheSameGameAsOnTheJvm() throws Exception {
    Machine.program("chromium");
    Project project =
        new Project(folder, folder)
            .write("script.txt", Files.readString(RESOURCES.resolve("script.txt")))
            .write("Player.java", Files.readString(RESOURCES.resolve("Player.java")))
            .write("breakout.js", Files.readString(PAGE.resolve("breakout.js")));
    String player =
        "<script>const SCRIPT = `%s`;%s</script></head>"
            .formatted(
                project.read("script.txt"), Files.readString(RESOURCES.resolve("player.js")));
    project.write(
        "index.html", Files.readString(PAGE.resolve("index.html")).replace("</head>", player));

    String onJvm =
        project.run(
            """
            javac -proc:none -cp '%1$s/breakout.jar' -d out Player.java
            java -Djava.awt.headless=true -cp 'out:%1$s/breakout.jar' dev.loopsmith.examples.breakout.Player script.txt
            """
                .formatted(DESKTOP));
    String inBrowser = Chromium.bodyOf(project, "7");

    assertThat(onJvm).containsPattern("^Score [1-9]\\d+ after \\d{4} ticks");
    assertThat(inBrowser)
        .contains(onJvm.strip(), "Panel 182032")
        .containsPattern("62\\.5 fps, [\\d.]+ ups")
        .doesNotContain("Uncaught");
  }
}
