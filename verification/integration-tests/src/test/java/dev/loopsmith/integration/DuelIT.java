package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class DuelIT {
  private static final String COMMAND = "java -jar examples/duel/target/duel.jar ";
  private static final String RESULT = "Round to player .|The round is drawn";
  private static final int PLAYER_TWO = 0xFF6B9D;

  @TempDir Path folder;
  private Path recordings;

  @BeforeEach
  void makeFolder() throws Exception {
    recordings = Files.createDirectory(folder.resolve("recordings"));
  }

  @Test
  void twoJvmsPlayARoundThatALateSpectatorSeesAndAReplayShows() throws Exception {
    Path recording = folder.resolve("host.replay");
    ProcessBuilder hosting = duel("host", "--port", "0");
    hosting.command().add(1, "-Dloopsmith.record=" + recording);
    try (Display display = new Display(folder);
        Program host = display.start(hosting)) {
      String invite = host.awaitOutput("Invite: (.+)\n").group(1);
      ProcessBuilder joining = duel("join", invite);
      // The checksums must agree on any JVM.
      joining.command().set(0, Machine.jdk(25).resolve("bin/java").toString());
      try (Program guest = display.start(joining)) {
        // A window takes the keyboard as it opens, so both must be open first.
        display.focus(host, "Loopsmith Duel: host");
        display.focus(guest, "Loopsmith Duel: guest");
        host.await(
            "a round won",
            () -> {
              display.xdotool("key", "f", "sleep", "0.1");
              return host.output().contains("Round to player 2");
            });
        guest.awaitOutput("Round to player 2");
        try (Program spectator = display.start(duel("watch", invite))) {
          spectator.awaitOutput("Round to player 2");
          terminate(spectator);
        }
        terminate(host);
        assertThat(guest.awaitExit(0)).contains("host").doesNotContain("Exception");
      }
      try (Program replay = display.start(duel("replay", recording.toString()))) {
        assertThat(replay.awaitExit(0)).contains("Round to player 2");
      }
    }
    assertThat(recordings).isEmptyDirectory();
  }

  @Test
  void theManualsCommandPlaysOnABadLineThatAKeyCutsAndMends() throws Exception {
    String arguments =
        Manual.block("docs/duel.md", "duel.jar loopback").split(Pattern.quote(COMMAND), -1)[1];
    try (Display display = new Display(folder);
        Program game = display.start(duel(arguments.strip().split(" ", -1)))) {
      game.awaitOutput("spectator. Player 2 is here");
      display.focus(game, "Loopsmith Duel: spectator");
      display.awaitBounds(
          game, "player 2 in both columns", PLAYER_TWO, Display.SCREEN, box -> box.width > 600);
      display.xdotool("key", "2");
      game.awaitOutput("player 3. Player 2 is away");
      display.xdotool("key", "2");
      game.awaitOutput("(?s)player 2. Player 2 is away.*player 2. Player 2 is here");
      game.awaitOutput("player 1. (" + RESULT + ")");
      game.awaitOutput("player 2. (" + RESULT + ")");
      escape(display, game);
    }
    assertThat(recordings).isEmptyDirectory();
  }

  private ProcessBuilder duel(String... arguments) {
    List<String> options = List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + recordings);
    return Program.example("duel", options, arguments);
  }

  /** Esc would do, but one press too many goes to whichever window gets the focus next. */
  private static void terminate(Program game) throws Exception {
    game.process.destroy();
    assertThat(game.awaitExit(143)).doesNotContain("differ", "Exception");
  }

  /** A key is lost if it comes while the focus moves, so this presses until the game ends. */
  private static void escape(Display display, Program game) throws Exception {
    game.await(
        "the end",
        () -> {
          display.xdotool("key", "Escape");
          return !game.process.isAlive();
        });
    assertThat(game.awaitExit(0)).doesNotContain("differ", "Exception");
  }
}
