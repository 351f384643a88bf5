package dev.loopsmith.examples.duel;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.DatagramSocket;
import java.net.InetAddress;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
  private static String refusalOf(String arguments) {
    StringWriter errors = new StringWriter();
    String[] words = arguments.split(" ", -1);
    assertThat(Duel.commandLine().setErr(new PrintWriter(errors)).execute(words)).isEqualTo(2);
    return errors.toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          loopback --loss NaN | --loss must be from 0 to 100, but is NaN
          loopback --delay -1 | --delay must be from 0 to 1000
          loopback --seats 5 | --seats must be from 2 to 4
          local --bot 3 | --bot must be from 1 to 2
          host --port 0 --seats 1 | --seats must be from 2 to 4
          host --port 65536 | --port must be from 0 to 65535
          join nonsense | invite
          watch nonsense | invite
          """)
  void aBadArgumentIsNamed(String arguments, String message) {
    assertThat(refusalOf(arguments)).contains(message).doesNotContain("Exception");
  }

  @Test
  void itBindsToLoopbackByDefaultAndAPortInUseIsNamed() throws IOException {
    try (DatagramSocket taken = new DatagramSocket(0, InetAddress.getLoopbackAddress())) {
      assertThat(refusalOf("host --port " + taken.getLocalPort()))
          .contains("127.0.0.1", String.valueOf(taken.getLocalPort()));
    }
  }
}
