package dev.loopsmith.integration;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Matches between JVMs. Each step waits for the one before, so a stall only makes them longer. */
@Tag("full")
class MatchIT {
  private static final Path MATCH = Jars.holding("dev.loopsmith.match.Match");
  private static final Jars JARS =
      new Jars(Jars.path(Jars.TODAY.runtime(), MATCH), Jars.TODAY.processor());
  private static final int SEATS = 3;
  private static final int NUMBERS = 60;

  @TempDir static Path classes;
  @TempDir Path folder;
  private final List<Program> sides = new ArrayList<>();

  @BeforeAll
  static void compile() throws Exception {
    JARS.compile("match", classes, "--release", "8");
  }

  @AfterEach
  void endSides() throws IOException {
    for (Program side : sides) {
      side.close();
    }
  }

  @Test
  void threePlayersAndALateSpectatorAgreeOnLoopback() throws Exception {
    play("127.0.0.1", List::of);
  }

  @Test
  void theyAgreeBetweenMachinesThatLosePackets() throws Exception {
    try (LossyNetwork network = new LossyNetwork()) {
      play(LossyNetwork.HOST, network::add);
      assertThat(network.losses())
          .allSatisfy(
              rules -> assertThat(rules).contains("counter packets").doesNotContain("packets 0 "));
    }
  }

  @ParameterizedTest
  @CsvSource({"8, host", "8, join", "17, host", "17, join", "25, host", "25, join"})
  void aJvmWithOnlyIpv4SaysWhyItCannotUseAnIpv6Address(int java, String role) throws Exception {
    ProcessBuilder side =
        side(Machine.jdk(java), "unused", role, role.equals("host") ? "[::1]" : ipv6Invite());
    side.command().add(1, "-Djava.net.preferIPv4Stack=true");
    try (Program program = new Program(side)) {
      assertThat(program.awaitExit(1))
          .containsPattern("IllegalArgumentException: .* is an IPv6 address, .* only IPv4");
    }
  }

  @Test
  void aGameOnTheModulePathHearsOfItsPlayers() throws Exception {
    Path module = JARS.compile("match-module", folder, "-p", JARS.runtime());
    String java = Machine.THIS_JDK.resolve("bin/java").toString();
    String path = Jars.path(module, JARS.runtime());
    assertThat(Program.run(new ProcessBuilder(java, "-p", path, "-m", "game/game.Lobby")).lines())
        .containsExactly("module game: [0, 1] [0, 1]");
  }

  /** Each call of {@code newMachine} gives the words that start one side's program. */
  private void play(String address, Callable<List<String>> newMachine) throws Exception {
    Program host = start(newMachine.call(), Machine.THIS_JDK, "host", address);
    String invite = host.awaitOutput("Invite: (\\S+)\\R").group(1);
    start(newMachine.call(), Machine.THIS_JDK, "join", invite);
    start(newMachine.call(), Machine.jdk(8), "join", invite);
    for (int player = 0; player < SEATS; player++) {
      host.awaitOutput("Player " + player + " is halfway");
    }
    start(newMachine.call(), Machine.THIS_JDK, "watch", invite).awaitOutput("Playing as -1");
    Files.createFile(folder.resolve("go-on"));

    String result = resultOf(host.awaitExit(0));
    List<Integer> sent = IntStream.range(0, NUMBERS).boxed().toList();
    assertThat(result).startsWith("Result: " + Collections.nCopies(SEATS, sent));
    for (int side = 0; side < sides.size(); side++) {
      String output = sides.get(side).awaitExit(0);
      assertThat(output).contains("mismatch: null").doesNotContain("Exception");
      assertThat(resultOf(output)).as(output).isEqualTo(result);
      String replay = Program.run(side(Machine.THIS_JDK, side + ".replay", "replay"));
      assertThat(resultOf(replay)).as("the replay of side %s", side).isEqualTo(result);
    }
  }

  private Program start(List<String> machine, Path jdk, String role, String address)
      throws IOException {
    ProcessBuilder builder = side(jdk, sides.size() + ".replay", role, address);
    builder.command().addAll(0, machine);
    Program program = new Program(builder);
    sides.add(program);
    return program;
  }

  private ProcessBuilder side(Path jdk, String... arguments) {
    ProcessBuilder side =
        JARS.java(jdk, classes, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "game.Side");
    side.command().addAll(List.of(arguments));
    return side.directory(folder.toFile());
  }

  /** No host makes it, since this machine may have no IPv6. */
  private static String ipv6Invite() {
    String body = "loopsmith1:[::1]:7700/2" + "0123456789abcdef".repeat(2);
    CRC32 sum = new CRC32();
    sum.update(body.getBytes(US_ASCII));
    return body + "%08x".formatted(sum.getValue());
  }

  private static String resultOf(String output) {
    return output.lines().filter(line -> line.startsWith("Result: ")).findFirst().orElse(output);
  }
}
