package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

@OnEachJdk
class RoomServerIT {
  private static final int ENDED_BY_SIGTERM = 128 + 15;
  private static final Pattern TWENTY_UPDATES =
      Pattern.compile("loopsmith_updates_total\\{loop=\"room-1\"} ([2-9]\\d|\\d{3,})\\.0");
  private static final Pattern ANSWERED =
      Pattern.compile("Once settled, \\d+ of [1-9]\\d* moves came late");

  /** SIGTERM ends a JVM as Ctrl-C does, and unlike SIGINT is not ignored in a background job. */
  @Test
  void itIsScrapedAndClosesEveryRoomOnASignal() throws Exception {
    Machine.program("bash");
    try (Program server =
        new Program(Program.example("room-server", List.of(), "--rooms", "200", "--port", "0"))) {
      URI metrics = URI.create(server.awaitOutput("(http://127.0.0.1:\\d+/metrics)").group(1));
      server.await("a second of updates", () -> TWENTY_UPDATES.matcher(scrape(metrics)).find());
      assertThat(scrape(metrics))
          .contains(
              "rooms_open 200.0",
              "# TYPE loopsmith_frames_total counter",
              "loopsmith_time_game_seconds_total{loop=\"lobby\"}",
              "loopsmith_wake_error_seconds{loop=\"lobby\",phi=\"0.99\"}");

      // A client hears of its settled moves only in its last second, which a slow host can miss.
      server.await("a client's moves answered", () -> ANSWERED.matcher(play(metrics)).find());
      server.process.destroy();
      assertThat(server.awaitExit(ENDED_BY_SIGTERM))
          .contains("Closed 200 of 200 rooms")
          .containsPattern("and [1-9]\\d* moves")
          .doesNotContain("Exception");
    }
  }

  private static String play(URI server) throws Exception {
    return Program.run(
        Jars.TODAY.java(
            Machine.chosenJdk(),
            Machine.CHECKOUT.resolve("examples/room-server/target/room-server.jar"),
            "dev.loopsmith.examples.rooms.RoomClient",
            "--port",
            "" + server.getPort(),
            "--seconds",
            "5"));
  }

  private static String scrape(URI metrics) throws IOException {
    try (InputStream body = metrics.toURL().openConnection(Proxy.NO_PROXY).getInputStream()) {
      return new String(body.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
