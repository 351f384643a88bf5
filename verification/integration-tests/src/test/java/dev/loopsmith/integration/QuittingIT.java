package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Ways of quitting that end a JVM, each in a JVM of its own. */
@OnEachJdk
class QuittingIT {
  private static final int ENDED_BY_SIGTERM = 128 + 15;

  @TempDir Path folder;

  private static ProcessBuilder quitting(String way, String driver) {
    return Jars.program(
        Quitting.class, List.of("-Xmx48m", "-XX:TieredStopAtLevel=1", "-XX:+UseG1GC"), way, driver);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hook:update",
        "hook:completion",
        "hook:stop",
        "hook:thread",
        "stopOnExit:update",
        "stopOnExit:thread",
        "stopOnExit:stop"
      })
  void systemExitRunsOnStopOnceAndExits(String way) throws Exception {
    for (String driver : List.of("thread", "pool", "host")) {
      try (Program game = new Program(quitting(way, driver))) {
        assertThat(game.awaitExit(Quitting.STATUS).lines())
            .as(driver)
            .containsExactly("playing", "stopping");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "stopOnExit:signal, thread",
    "stopOnExit:signal, pool",
    "stopOnExit:signal, host",
    "stopOnExit:exitInStop, thread",
    "hook:exitInStop, host"
  })
  void aSignalDoesToo(String way, String driver) throws Exception {
    assertThat(afterASignal(way, driver).lines()).containsExactly("playing", "stopping");
  }

  @Test
  void withoutAskingNoHookRunsOnExit() throws Exception {
    assertThat(afterASignal("signal", "thread").lines()).containsExactly("playing");
  }

  @Test
  void aStopHookThatNeverEndsDoesNotHoldTheExit() throws Exception {
    assertThat(afterASignal("stopOnExit:stuckStop", "host"))
        .contains("stopping", "within 5 s", "QuittingLoop");
  }

  @Test
  void amongManyLoopsTheWarningNamesOneThatHasNotStopped() throws Exception {
    try (Program server = new Program(Jars.program(QuittingCrowd.class, List.of()))) {
      assertThat(server.awaitExit(Quitting.STATUS)).contains("among them StuckLoop", "saveForEver");
    }
  }

  private static String afterASignal(String way, String driver) throws Exception {
    Machine.program("bash");
    try (Program game = new Program(quitting(way, driver))) {
      game.awaitOutput("playing");
      game.process.destroy();
      return game.awaitExit(ENDED_BY_SIGTERM);
    }
  }

  @Test
  void aHookThatExhaustsTheHeapFailsTheCompletion() throws Exception {
    assertThat(Program.run(quitting("heap", "thread")))
        .contains("stopping", "failed with OutOfMemoryError");
  }

  @Test
  @Tag("full")
  void closingAWindow() throws Exception {
    try (Display display = new Display(folder)) {
      for (String way : List.of("bound", "boundExitOnClose")) {
        try (Program game = display.start(quitting(way, "thread"))) {
          assertThat(game.awaitExit(0)).containsOnlyOnce("stopping").contains("showing true");
        }
      }
      try (Program game = display.start(quitting("stopOnExit:ExitOnClose", "thread"))) {
        assertThat(game.awaitExit(0)).containsOnlyOnce("stopping");
      }
      try (Program game = display.start(quitting("deadlock", "thread"))) {
        game.awaitOutput("Window.dispose\\(Window.java");
        assertThat(game.output()).contains("WindowBinder", "AWT-EventQueue", "windowClosing");
      }
    }
  }

  @Test
  @Tag("full")
  void aMinimisedWindowsGameStandsStill() throws Exception {
    try (Display display = new Display(folder);
        Program game = display.start(quitting("boundMinimised", "thread"))) {
      String window = display.focus(game, "Quitting");
      game.awaitOutput("state 0 at [1-9]");
      display.xdotool("windowminimize", window);
      game.awaitOutput("state 1 at 0 ups");
      display.xdotool("windowactivate", "--sync", window);
      game.awaitOutput("state 1 at 0 ups\\s+(state . at 0 ups\\s+)*state 0 at [1-9]");
    }
  }
}
