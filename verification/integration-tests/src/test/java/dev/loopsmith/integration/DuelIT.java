package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stall of the host may end a game at any time. Another then starts, and these tests go on. */
@Tag("full")
class DuelIT {
  private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
  private static final String COMMAND = "java -jar examples/duel/target/duel.jar ";
  private static final String AGREED = "checksums agree for [1-9]\\d\\d+ ticks";
  private static final int PLAYER_TWO = 0xFF6B9D;

  @TempDir Path folder;
  private Path recordings;

  @BeforeEach
  void makeFolder() throws Exception {
    recordings = Files.createDirectory(folder.resolve("recordings"));
  }

  @Test
  void twoJvmsPlayARoundPastAStrangerAndThenASecondGame() throws Exception {
    try (Display display = new Display(folder);
        DatagramSocket stranger = new DatagramSocket(0, LOOPBACK)) {
      int first;
      int second;
      try (DatagramSocket one = new DatagramSocket(0, LOOPBACK);
          DatagramSocket two = new DatagramSocket(0, LOOPBACK)) {
        first = one.getLocalPort();
        second = two.getLocalPort();
      }
      ProcessBuilder playerTwo = side(2, second, first);
      try (Program one = display.start(side(1, first, second));
          Program two = display.start(playerTwo)) {
        one.awaitOutput("Listening on 127.0.0.1 port " + first);
        one.awaitOutput("Connected");
        two.awaitOutput("Connected");
        // The second is longer than any packet may be.
        for (int length : List.of(100, 1500)) {
          stranger.send(new DatagramPacket(new byte[length], length, LOOPBACK, first));
        }
        // A window takes the keyboard as it opens, so both must be open first.
        display.focus(two, "Loopsmith Duel: player 2");
        display.focus(one, "Loopsmith Duel: player 1");
        fireUntil(display, two, "Round to player 1");
        one.awaitOutput("Round to player 1");

        assertThat(terminate(two)).containsPattern(AGREED).doesNotContain("differ", "Exception");
        one.await("the game end", () -> count(one, "Game over") == count(one, "Connected"));
        assertThat(one.output()).contains("dropped 1 forged", "1 malformed");
        stranger.setSoTimeout(1);
        assertThatThrownBy(() -> stranger.receive(new DatagramPacket(new byte[1], 1)))
            .isInstanceOf(SocketTimeoutException.class);

        long games = count(one, "Connected");
        try (Program again = display.start(playerTwo)) {
          again.awaitOutput("Connected");
          one.await("a second game", () -> count(one, "Connected") > games);
          terminate(again);
        }
        display.focus(one, "Loopsmith Duel: player 1");
        assertThat(escape(display, one))
            .containsPattern(AGREED)
            .doesNotContain("differ", "Exception");
      }
    }
    assertThat(recordings).isEmptyDirectory();
  }

  @Test
  void theManualsCommandPlaysBothSidesOnAPoorLine() throws Exception {
    String arguments =
        Manual.block("docs/duel.md", "duel.jar loopback").split(Pattern.quote(COMMAND), -1)[1];
    ProcessBuilder command = Program.example("duel", options(), arguments.strip().split(" ", -1));
    try (Display display = new Display(folder);
        Program game = display.start(command)) {
      display.focus(game, "Loopsmith Duel: player 2");
      display.focus(game, "Loopsmith Duel: player 1");
      game.awaitOutput("Connected");
      display.awaitBounds(
          game, "player 2 in both windows", PLAYER_TWO, Display.SCREEN, box -> box.width > 620);
      fireUntil(display, game, "(?s)Player ([12]): (Round to player .|The round is drawn).*\\2");
      String output = escape(display, game);
      for (int player = 1; player <= 2; player++) {
        // The delays alone come to 160 ms or more.
        assertThat(output)
            .containsPattern(
                "Player %s: Game over: ping \\d{3,} ms; \\d+ rollbacks.*%s"
                    .formatted(player, AGREED));
      }
      assertThat(output)
          .containsPattern("; [1-9]\\d* rollbacks")
          .doesNotContain("differ", "Exception");
    }
    assertThat(recordings).isEmptyDirectory();
  }

  private ProcessBuilder side(int player, int port, int peerPort) throws Exception {
    String arguments =
        "play --player %s --port %s --peer-port %s".formatted(player, port, peerPort);
    ProcessBuilder side = Program.example("duel", options(), arguments.split(" ", -1));
    if (player == 2) {
      // The checksums must agree on any JVM.
      side.command().set(0, Machine.jdk(25).resolve("bin/java").toString());
    }
    side.environment().put("DUEL_SECRET", "the secret of the tests");
    return side;
  }

  private List<String> options() {
    return List.of("-XX:TieredStopAtLevel=1", "-Djava.io.tmpdir=" + recordings);
  }

  private static void fireUntil(Display display, Program game, String regex) throws Exception {
    Pattern pattern = Pattern.compile(regex);
    game.await(
        "output like " + regex,
        () -> {
          display.xdotool("key", "f", "sleep", "0.1");
          return pattern.matcher(game.output()).find();
        });
  }

  /** A key is lost if it comes while the focus moves, so this presses until the game ends. */
  private static String escape(Display display, Program game) throws Exception {
    game.await(
        "the end",
        () -> {
          display.xdotool("key", "Escape");
          return !game.process.isAlive();
        });
    return game.awaitExit(0);
  }

  private static String terminate(Program game) throws Exception {
    game.process.destroy();
    return game.awaitExit(128 + 15);
  }

  private static long count(Program program, String text) throws Exception {
    return program.output().lines().filter(line -> line.contains(text)).count();
  }
}
