package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How a bound window and its loop end each other, and the JVM. */
@OnEachJdk
@Tag("full")
class QuittingWindowIT {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "dispose, thread, dispose, 0, stopping",
    "dispose, timer, dispose, 0, stopping",
    "fullScreen, timer, exit, 0, played on",
    "fullScreenInHook, thread, exit, 0, played on",
    "stop, timer, exit, 0, stopping",
    "fail, timer, exit, 1, The game broke",
    "fail, thread, exit, 1, The game broke"
  })
  void theJvmEnds(String way, String driver, String onClose, int status, String output)
      throws Exception {
    ProcessBuilder program =
        Jars.program(
            QuittingWindow.class, List.of("-XX:TieredStopAtLevel=1"), way, driver, onClose);
    try (Display display = new Display(folder);
        Program game = display.start(program)) {
      game.await("the JVM's end", () -> !game.process.isAlive());
      assertThat(game.awaitExit(status)).containsOnlyOnce("stopping").contains(output);
    }
  }
}
