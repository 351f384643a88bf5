package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.examples.duel.net.Secret;
import dev.loopsmith.examples.duel.net.Terms;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class CommandLineTest {
  @TempDir Path folder;

  private String refusalOf(String arguments) throws IOException {
    Path secret = Files.writeString(folder.resolve("secret"), Pair.SECRET);
    Files.writeString(folder.resolve("secret.short"), "short");
    StringWriter errors = new StringWriter();
    // Should a check fail to refuse, the game calls only this socket.
    try (DatagramSocket peer = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      String peerPort = arguments.startsWith("play") ? " --peer-port " + peer.getLocalPort() : "";
      String[] words =
          Stream.of((arguments + peerPort).split(" "))
              .map(word -> word.replace("SECRET", secret.toString()))
              .map(word -> word.replace("PEERS", String.valueOf(peer.getLocalPort())))
              .toArray(String[]::new);
      assertThat(Duel.commandLine().setErr(new PrintWriter(errors)).execute(words)).isEqualTo(2);
    }
    return errors.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          loopback --loss NaN | --loss must be from 0 to 100, but is NaN
          loopback --delay -1 | --delay must be from 0 to 1000
          loopback --window 31 | The window must be from 0 to 30, but is 31
          loopback --recordings SECRET | is not a folder
          local --bot 3 | --bot must be from 1 to 2
          play | Missing required option: '--player
          play --player 3 --secret-file SECRET | The player must be from 1 to 2
          play --player 1 --secret-file SECRET.lost | there is no such file
          play --player 1 --secret-file SECRET.short | 16 to 256 printable ASCII characters
          play --player 1 --secret-file SECRET --port 65536 | --port must be from 1 to 65535
          play --player 1 --secret-file SECRET --peer [nowhere | The host [nowhere is unknown
          play --player 1 --secret-file SECRET --peer 0.0.0.0 | Add --bind 0.0.0.0
          play --player 1 --secret-file SECRET --port PEERS | would call itself
          play --player 1 --secret-file SECRET --bind 0.0.0.0 --port PEERS | would call itself
          """)
  void aBadArgumentIsNamed(String arguments, String message) throws IOException {
    assertThat(refusalOf(arguments)).contains(message).doesNotContain("Exception");
  }

  @Test
  void theInputDelayIs2AndTheWindow8ByDefault() {
    Side.Setup setup =
        CommandLine.populateCommand(new NetOptions()).setup(1, 0, new Secret(Pair.SECRET));
    assertThat(setup.terms()).isEqualTo(new Terms(1, 0, 2, 8));
  }

  @Test
  void itBindsToLoopbackByDefaultAndAPortInUseIsNamed() throws IOException {
    try (DatagramSocket taken = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      assertThat(refusalOf("play --player 1 --secret-file SECRET --port " + taken.getLocalPort()))
          .contains("Cannot listen on 127.0.0.1 port " + taken.getLocalPort(), "Change --port");
    }
  }
}
