package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs one program on the JVM and in Chromium, since TeaVM's class library is not the JDK's. */
@Tag("full")
class BrowserCasesIT {
  @TempDir static Path classes;
  private static String onJvm;
  private static String inBrowser;
  private static List<String> reachedByCases;
  private static TeaVm.Build unbuildable;

  @BeforeAll
  static void runOnBoth() throws Exception {
    Machine.program("chromium");
    Jars.TODAY.compile(
        "cases",
        classes,
        "-cp",
        Jars.path(
            Jars.TODAY.runtime(),
            Jars.holding("org.teavm.jso.JSObject"),
            Jars.holding("org.teavm.jso.dom.html.HTMLElement"),
            Jars.holding("org.teavm.interop.NoSideEffects")));
    onJvm = Program.run(Jars.TODAY.java(Machine.THIS_JDK, classes, "Cases"));
    TeaVm.Build cases = TeaVm.compile(classes, "Cases");
    assertThat(cases.problems()).isEmpty();
    unbuildable = TeaVm.compile(classes, "Unbuildable");
    reachedByCases = cases.classes();
    inBrowser = Chromium.outputOf(classes, "Cases");
    assertThat(inBrowser.strip().lines()).last().isEqualTo("Done");
  }

  private static List<String> section(String name, String output) {
    return output
        .lines()
        .filter(line -> line.startsWith(name + ": "))
        .map(line -> line.substring(name.length() + 2))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({"timing, 68", "timers, 9", "never, 4", "random, 24", "history, 11", "holders, 43"})
  void theBrowserGivesTheJvmsResults(String name, int cases) {
    assertThat(section(name, onJvm)).hasSize(cases);
    assertThat(section(name, inBrowser)).containsExactlyElementsOf(section(name, onJvm));
  }

  @Test
  void everyKindOfFieldGoesBackUnlessItIsLeftOut() {
    String fifth = "true -5 -1500 f -9178336040581070842 5 -5 5 5 10 5 1 5 false 5 10";
    String twelfth = "false -12 -3600 m -9115285645797883891 12 -12 12 12 24 12 3 12 true 12 24";
    assertThat(section("history", inBrowser))
        .containsSequence(
            "at 5 = " + fifth,
            "at 12 = " + twelfth,
            "sought 5 = " + fifth,
            "unsaved = 12 12 12 12 12 12",
            "sought 12 = " + twelfth,
            "restored 5 = " + fifth,
            "played to 12 = " + twelfth,
            "rolls the same = true")
        .endsWith("verify, of a sound game = []", "verify, of an unsaved cause = [ship.age 3 4]");
  }

  @Test
  void theClassLibrarysHoldersGoBack() {
    assertThat(section("holders", inBrowser))
        .isNotEmpty()
        .allMatch(line -> line.endsWith(" = goes back"));
  }

  @Test
  void whatCannotBeSavedIsRefusedOnBoth() {
    for (String output : List.of(onJvm, inBrowser)) {
      assertThat(section("unsavable", output))
          .hasSize(4)
          .allMatch(line -> line.contains("cannot be saved:  held is a "));
    }
  }

  @Test
  void aReferenceToAScriptsObjectGoesBackAndTheObjectIsLeftAlone() {
    assertThat(section("page", inBrowser))
        .containsExactly("references = IMG IMG IMG IMG IMG IMG", "title = kept");
  }

  @Test
  void aPageThatNeverGoesBackHasNoneOfTheCodeForIt() {
    String[] forGoingBack = {
      "dev.loopsmith.runtime.rewind.state.Tracker",
      "dev.loopsmith.runtime.rewind.types.FieldLists",
      "dev.loopsmith.runtime.rewind.history.ImageTaker"
    };
    assertThat(reachedByCases).contains(forGoingBack);
    assertThat(unbuildable.classes()).contains("FixedLoop").doesNotContain(forGoingBack);
  }

  @Test
  void theLongestWaitsNeverEnd() {
    assertThat(section("never", inBrowser))
        .containsExactly(
            "afterTicks = 0 runs",
            "everyTicks = 0 runs",
            "metricsIntervalMillis = 0 runs",
            "after and every = 0 runs");
  }

  @Test
  void badArgumentsAreRefused() {
    assertThat(section("arguments", inBrowser))
        .hasSize(9)
        .allMatch(line -> line.endsWith("= refused"));
  }

  @Test
  void theArithmeticThatTheManualWarnsOfDiffers() {
    assertThat(section("arithmetic", inBrowser))
        .hasSize(10)
        .hasSameSizeAs(section("arithmetic", onJvm))
        .doesNotContainAnyElementsOf(section("arithmetic", onJvm));
  }

  @ParameterizedTest
  @CsvSource({
    "run, thread to block",
    "start, threads",
    "onStall, thread to watch for stalls",
    "a plugin's name, plugin called \"halving\"",
    "setWaitStrategy, plugin called \"halving\"",
    "traceFile, files",
    "record, files",
    "replay, files",
    "pluginDirectory, files",
    "use, plugins"
  })
  void whatNeedsThreadsOrFilesIsRefusedWithTheRemedy(String call, String lack) {
    String expected =
        "%s = unsupported: A browser has no %s. Call advanceTo from requestAnimationFrame";
    assertThat(section("refusals", inBrowser))
        .anyMatch(line -> line.startsWith(expected.formatted(call, lack)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "too many tasks = illegal state: The loop's queue is full",
        "too many inputs = illegal state: The loop's input queue is full",
        "a late task = illegal state: The loop has stopped",
        "probe = true false false false 0 adaptive",
        "a last task's successor = 0 errors",
        "a last task's task for another loop = 1 errors",
        "stopOnExit and properties = 3 frames, STOPPED"
      })
  void queuesRefuseAndSettingsAreIgnoredAsTheManualSays(String expected) {
    assertThat(section("refusals", inBrowser)).anyMatch(line -> line.startsWith(expected));
  }

  @Test
  void teaVmItselfRefusesFuturesAndPools() {
    assertThat(String.join("\n", unbuildable.problems()))
        .contains("CompletableFuture", "ScheduledThreadPoolExecutor", "ThreadFactory");
  }
}
