package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays script.txt once in the demo's page. Each "look" in it prints what the canvas shows. */
@Tag("full")
class BrowserIT {
  private static final Path PAGE = Machine.CHECKOUT.resolve("examples/breakout-web/target/page");
  private static final Path DESKTOP = Machine.CHECKOUT.resolve("examples/breakout/target");
  private static final Path RESOURCES = Path.of("src/test/resources/browser").toAbsolutePath();

  @TempDir static Path folder;
  private static Project project;
  private static String inBrowser;

  @BeforeAll
  static void play() throws Exception {
    Machine.program("chromium");
    project =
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
    inBrowser = Chromium.bodyOf(project, "7");
    assertThat(inBrowser).contains("\nLook playedOn").doesNotContain("Uncaught");
  }

  private static List<String> linesOf(String output, String start) {
    return output.lines().filter(line -> line.startsWith(start)).toList();
  }

  private static String look(String label) {
    return linesOf(inBrowser, "Look " + label + ":").get(0).split(": ", 2)[1];
  }

  private static String ballAt(String label) {
    return look(label).replaceAll(".*; ball (\\S+);.*", "$1");
  }

  private static int scoreAt(String label) {
    return Integer.parseInt(look(label).replaceAll(".*; (\\d+)\\|LEVEL.*", "$1"));
  }

  @Test
  void theSameKeysGiveTheSameGameAsOnTheJvm() throws Exception {
    String onJvm =
        project.run(
            """
            javac -proc:none -cp '%1$s/breakout.jar' -d out Player.java
            java -Djava.awt.headless=true -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 \\
              -cp 'out:%1$s/breakout.jar' dev.loopsmith.examples.breakout.Player script.txt
            """
                .formatted(DESKTOP));
    assertThat(linesOf(inBrowser, "Look ")).isEqualTo(linesOf(onJvm, "Look "));
    assertThat(look("played")).containsPattern("^tick \\d{4};.*; [1-9]\\d\\d+\\|LEVEL");
  }

  @Test
  void aLostFocusHoldsTheGameAndReleasesTheKeys() {
    assertThat(ballAt("left")).isEqualTo("200,586");
    assertThat(look("stillBlurred")).isEqualTo(look("blurred")).contains("held, with no focus");
    assertThat(look("focused")).contains("speed 1\u00d7");
    assertThat(ballAt("focused")).isEqualTo("251,586");
  }

  @Test
  void escPausesAndSpaceAndAThenDoNothing() {
    assertThat(look("paused")).contains("PAUSED|Resume|Restart");
    assertThat(look("resumed")).endsWith("LEVEL 1|Press Space");
  }

  @Test
  void aHeldKeyActsOnce() {
    assertThat(look("covered")).contains("PAUSED");
    assertThat(look("fast")).contains("speed 2\u00d7");
    assertThat(inBrowser).containsPattern("Spun for 4\\d\\d ms");
  }

  @Test
  void nShowsTheBallStepWhereTheMenuWas() {
    assertThat(List.of(ballAt("covered"), ballAt("step1"), ballAt("step2")))
        .containsExactly("unseen", "316,384", "318,381");
  }

  @Test
  void theMenuRestarts() {
    assertThat(look("restarted")).endsWith("speed 1\u00d7; ball 350,586; 0|LEVEL 1|Press Space");
  }

  @Test
  void rGoesBackAcrossGamesToTheStartOfTheHistory() {
    assertThat(look("rewoundToOver")).contains("GAME OVER", "REWINDING");
    assertThat(look("rewinding")).contains("AUTOPILOT", "REWINDING");
    assertThat(look("earliest")).contains("NO FURTHER BACK");
    assertThat(look("playedOn")).doesNotContain("REWINDING", "NO FURTHER BACK");
    assertThat(scoreAt("playedOn")).isGreaterThan(scoreAt("earliest"));
  }

  @Test
  void theOverlayHasOnlyWhatMeansSomethingThere() {
    assertThat(linesOf(inBrowser, "Panel played:").get(0))
        .contains("|FPS|62.5|")
        .endsWith(
            "|\u2190 \u2192|move|Space|launch|P|pause|N|one tick|\u2193 \u2191|speed|S|stall|A|autopilot|R|rewind|")
        .doesNotContain("Last stall", "adaptive", "Wake error", "CPU");
  }

  @Test
  void theAutopilotTheEndAndTheNeedOfKeysAreAnnounced() {
    assertThat(look("fast")).contains("AUTOPILOT");
    assertThat(look("over")).endsWith("GAME OVER|Press Space");
    assertThat(look("again")).endsWith("; 0|LEVEL 1|Press Space");
    assertThat(inBrowser).contains("This game needs a keyboard.");
  }
}
