package dev.loopsmith.runtime.core.plugins;

import static dev.loopsmith.runtime.Game.MILLI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.loopsmith.FrameTimings;
import dev.loopsmith.Loop;
import dev.loopsmith.LoopDifference;
import dev.loopsmith.LoopListener;
import dev.loopsmith.LoopMetrics;
import dev.loopsmith.LoopState;
import dev.loopsmith.OverrunCause;
import dev.loopsmith.runtime.Game;
import dev.loopsmith.runtime.LogCapture;
import dev.loopsmith.runtime.LoopBuilder;
import dev.loopsmith.runtime.WaitStrategies;
import dev.loopsmith.spi.LoopPlugin;
import dev.loopsmith.state.StateReader;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plugins that watch a loop, from real jars. */
class LoopPluginTest {
  private static final String ALPHA = "dev.loopsmith.spying.Alpha";
  private static final String BETA = ALPHA + "$Beta";
  private static final String STAYS = ALPHA + "$Stays";
  private static final String WAIT = ALPHA + "$Wait";

  private static PluginJar classes;

  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path scratch;
  @TempDir Path plugins;

  private final Game game = new Game();
  private final List<String> heard = new ArrayList<>();

  @BeforeAll
  static void compile(@TempDir Path scratch) throws IOException {
    classes = Spy.compile(scratch);
  }

  @BeforeEach
  void dropInAJar() throws IOException {
    Spy.reset();
    jarOf(ALPHA, BETA).writeTo(plugins.resolve("spies.jar"));
  }

  @AfterEach
  void forget() {
    Spy.reset();
    System.clearProperty("loopsmith.use");
    System.clearProperty("loopsmith.record");
  }

  private static PluginJar jarOf(String... watchers) {
    PluginJar jar = new PluginJar();
    jar.entries.putAll(classes.entries);
    return jar.serviceFile(Kind.WATCHER, String.join("\n", watchers));
  }

  private LoopBuilder<? extends Loop> using(String... names) {
    return game.fixed(100).pluginDirectory(plugins).use(names);
  }

  private static ClassLoader loaderOf(LoopPlugin plugin) {
    return plugin.getClass().getClassLoader();
  }

  private static boolean isOpen(LoopPlugin plugin) {
    return loaderOf(plugin).getResource(Kind.WATCHER.serviceFile()) != null;
  }

  /** Notes each call, and whether it came under the plugin's open loader. */
  private class Notes implements LoopListener {
    private final LoopPlugin plugin;

    Notes(LoopPlugin plugin) {
      this.plugin = plugin;
    }

    void note(String call) {
      boolean isOwn = Thread.currentThread().getContextClassLoader() == loaderOf(plugin);
      heard.add(isOwn && isOpen(plugin) ? call : call + " under the wrong loader");
    }

    @Override
    public void onFrame(FrameTimings frame) {
      note("frame");
    }

    @Override
    public void onOverrun(FrameTimings frame, OverrunCause cause) {
      note("overrun");
    }

    @Override
    public void onMetrics(LoopMetrics metrics) {
      note("metrics");
    }

    @Override
    public void onTick(long tick) {
      note("tick");
    }

    @Override
    public void onDifference(LoopDifference difference) {
      note("difference");
    }

    @Override
    public void onStop() {
      note("stop");
    }
  }

  private void takeNotes() {
    Spy.script = (plugin, loop) -> new Notes(plugin);
  }

  private void play(Loop loop) {
    for (int frame = 0; frame < 5; frame++) {
      game.clock.advance(20 * MILLI);
      loop.advance(20 * MILLI);
    }
    loop.close();
  }

  @Test
  void aJarThatNobodyNamesRunsNoCodeAndIsNoBrokenStrategy() {
    using().build().close();
    using(" ", "").build().close();
    assertThat(Spy.MADE).isEmpty();
    assertThat(log.lines).isEmpty();
  }

  @Test
  void theBuilderAndThePropertyAddUpAndEachNameRunsOnce() {
    using("beta").build().close();
    System.setProperty("loopsmith.use", " ,ALPHA , beta,,alpha,");
    using().build().close();
    using(" Beta").use("beta").build().close();
    assertThat(Spy.ATTACHED)
        .map(LoopPlugin::name)
        .containsExactly("Beta", "Alpha", "Beta", "Beta", "Alpha");
  }

  @Test
  void itGetsTheWholeLoopAndHearsEverythingUnderItsOwnLoader() {
    List<Loop> given = new ArrayList<>();
    Spy.script =
        (plugin, loop) -> {
          given.add(loop);
          Notes notes = new Notes(plugin);
          notes.note(loop.state().name());
          return notes;
        };
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    game.render = game.work(30 * MILLI);
    Loop loop = using("alpha").metricsIntervalMillis(50).build();
    assertThat(given).containsExactly(loop);
    play(loop);
    assertThat(heard)
        .containsOnly("NEW", "tick", "frame", "overrun", "metrics", "stop")
        .containsOnlyOnce("stop");
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(usual);
  }

  @Test
  void withNoMetricsItHearsAllButFrames() {
    takeNotes();
    play(game.untimed().pluginDirectory(plugins).use("alpha").verify(found -> {}).build());
    assertThat(heard).containsOnly("tick", "difference", "stop");
  }

  @ParameterizedTest
  @ValueSource(strings = {"unstarted", "start hook", "stop hook", "attach"})
  void itHearsOfAnyEndAndItsLoaderCloses(String end) {
    Game.Hook failure =
        loop -> {
          throw new IllegalStateException(end);
        };
    game.onStart = end.equals("start hook") ? failure : game.onStart;
    game.onStop = end.equals("stop hook") ? failure : game.onStop;
    Spy.script =
        (plugin, loop) -> {
          if (end.equals("attach")) {
            loop.close();
          }
          return new Notes(plugin);
        };
    Loop loop = using("alpha", "beta").build();
    if (end.endsWith("hook")) {
      assertThatThrownBy(() -> play(loop)).hasMessage(end);
    }
    loop.close();
    assertThat(heard).filteredOn(call -> call.startsWith("stop")).containsExactly("stop", "stop");
    assertThat(Spy.MADE).noneMatch(LoopPluginTest::isOpen);
  }

  @Test
  void aWrongNameListsTheOthersAndLeavesNothingBehind() {
    Path recording = scratch.resolve("game.replay");
    System.setProperty("loopsmith.record", recording.toString());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> using("beta", "alhpa").traceFile(scratch.resolve("t.json")).build())
        .withMessage(
            "There is no working plugin called \"alhpa\". Did you mean \"alpha\"? The plugins that watch a loop are: alpha, beta.");
    assertThat(scratch).isEmptyDirectory();
    assertThat(Spy.ATTACHED).isEmpty();
    assertThat(Spy.MADE).noneMatch(LoopPluginTest::isOpen);

    using("beta").build().close();
    assertThat(recording).exists();
  }

  @Test
  void withNoPluginAtAllTheRefusalSaysWhereToPutOne() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.fixed(60).use("park").build())
        .withMessageContainingAll("No plugins that watch a loop were found", "-Dloopsmith.plugins");
  }

  @Test
  void aBuildThatFailsLaterLetsThePluginGo() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> using("alpha").waitStrategy("none").build());
    assertThat(Spy.MADE).isNotEmpty().noneMatch(LoopPluginTest::isOpen);
  }

  @Test
  void brokenOnesAreListedOnceAndWarnedOfOnce() throws IOException {
    jarOf(ALPHA + "$Nameless", WAIT).writeTo(plugins.resolve("bad.jar"));
    Files.writeString(plugins.resolve("text.jar"), "no jar");
    using("alpha").build().close();
    using("alpha", "beta").build().close();
    assertThat(log.lines).hasSize(3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> using("nameless").build())
        .withMessageContainingAll(
            "bad.jar", "boom", "not a subtype of dev.loopsmith.spi.LoopPlugin");

    WaitStrategies found = WaitStrategies.discover(plugins);
    assertThat(found.failures()).hasSize(3);
    assertThat(found.names()).doesNotContain("alpha");
    assertThat(found.toString()).containsPattern("loopsmith.use:\\Ralpha +Spies .*spies.jar");
  }

  @ParameterizedTest
  @ValueSource(strings = {"attach", "null", "listener"})
  void aFailureIsLoggedOnceForAllLoopsAndTheGameGoesOn(String fault) {
    Spy.script =
        (plugin, loop) -> {
          if (plugin.name().equals("Beta")) {
            return new Notes(plugin);
          } else if (fault.equals("attach")) {
            throw new NoClassDefFoundError();
          }
          return fault.equals("null")
              ? null
              : new Notes(plugin) {
                @Override
                void note(String call) {
                  throw new AssertionError(call);
                }
              };
        };
    for (int i = 0; i < 3; i++) {
      play(using("alpha", "beta").build());
    }
    assertThat(game.frames).isEqualTo(15);
    assertThat(heard).filteredOn("stop"::equals).hasSize(3);
    assertThat(log.lines).singleElement().asString().contains("\"alpha\"", "spies.jar");
    assertThat(Spy.MADE).noneMatch(LoopPluginTest::isOpen);
  }

  @Test
  void oneJarBringsBothKindsUnderOneNameAndOneLoader() throws IOException {
    jarOf(ALPHA).serviceFile(WAIT).writeTo(plugins.resolve("spies.jar"));
    Loop waiting = using().waitStrategy("alpha").build();
    using("alpha").build().close();
    assertThat(Spy.ATTACHED).allMatch(LoopPluginTest::isOpen);
    waiting.close();
    assertThat(Spy.ATTACHED).noneMatch(LoopPluginTest::isOpen);
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aPluginMayChooseItsOwnJarsStrategy() throws IOException {
    jarOf(ALPHA).serviceFile(WAIT).writeTo(plugins.resolve("spies.jar"));
    Spy.script =
        (plugin, loop) -> {
          heard.addAll(loop.probe().waitStrategies());
          loop.setWaitStrategy("alpha");
          return new LoopListener() {};
        };
    using("alpha").build().close();
    assertThat(heard).startsWith("adaptive").endsWith("alpha");
    assertThat(log.lines).isEmpty();
  }

  @Test
  void theProbeListsTheStrategiesOfTheDirectoryAsItIsNowAndWarnsOfNothing() throws IOException {
    try (Loop loop = using().build()) {
      assertThat(loop.probe().waitStrategies()).hasSize(6);
      jarOf().serviceFile(WAIT + "\np.Missing").writeTo(plugins.resolve("wait.jar"));
      assertThat(loop.probe().waitStrategies()).hasSize(7).endsWith("alpha");
    }
    assertThat(Spy.MADE).isEmpty();
    assertThat(log.lines).isEmpty();
  }

  @Test
  void loopsShareOnePluginWhileAnyOfThemLives() {
    List<Loop> loops = new ArrayList<>();
    for (int i = 0; i < 100; i++) {
      loops.add(using("alpha").build());
    }
    assertThat(Spy.ATTACHED).hasSize(100).containsOnly(Spy.ATTACHED.get(0));
    loops.subList(1, 100).forEach(Loop::close);
    assertThat(isOpen(Spy.ATTACHED.get(0))).isTrue();
    loops.get(0).close();
    assertThat(isOpen(Spy.ATTACHED.get(0))).isFalse();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "deletes an open jar")
  void oneThatStaysLoadedKeepsItsClassUntilItsOwnJarChanges() throws IOException {
    Path jar = jarOf(STAYS).writeTo(plugins.resolve("stays/stays.jar"));
    using("stays").build().close();
    jarOf().serviceFile(WAIT).writeTo(plugins.resolve("another.jar"));
    WaitStrategies.discover(plugins);
    using("stays").pluginDirectory(plugins.resolve("./stays/..")).build().close();
    assertThat(Spy.ATTACHED.get(1)).isSameAs(Spy.ATTACHED.get(0)).matches(LoopPluginTest::isOpen);

    Files.delete(jar);
    jarOf(STAYS, "# the next version").writeTo(jar);
    using("stays").build().close();
    assertThat(Spy.ATTACHED.get(2).getClass()).isNotSameAs(Spy.ATTACHED.get(0).getClass());
  }

  @Test
  void itsLoaderHasTheJdksServerItsOwnResourcesAndTheGamesApi() throws Exception {
    PluginJar jar = jarOf(ALPHA).bundling(StateReader.class).bundling(LoopPlugin.class);
    jar.entries.put("dev/loopsmith/spying/page.html", new byte[] {1, 2});
    jar.writeTo(plugins.resolve("spies.jar"));
    try (Loop loop = using("alpha").build();
        InputStream page = Spy.ATTACHED.get(0).getClass().getResourceAsStream("page.html")) {
      ClassLoader loader = loaderOf(Spy.ATTACHED.get(0));
      assertThat(loop.state()).isEqualTo(LoopState.NEW);
      assertThat(page.readAllBytes()).containsExactly(1, 2);
      assertThat(loader.loadClass("com.sun.net.httpserver.HttpServer")).isNotNull();
      assertThat(loader.loadClass(StateReader.class.getName())).isSameAs(StateReader.class);
    }
  }

  @Test
  void theClassPathIsSearched() throws IOException {
    URL jar = plugins.resolve("spies.jar").toUri().toURL();
    takeNotes();
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      game.fixed(60).build().close();
      assertThat(Spy.MADE).isEmpty();
      game.fixed(60).use("beta").build().close();
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
    assertThat(heard).containsExactly("stop");
  }

  @Test
  @Tag("full")
  void aModuleNeedsNoServiceFile() throws IOException {
    PluginJar.compile(
            scratch,
            Map.of(
                "p/Modular.java",
                "package p; import dev.loopsmith.*; public class Modular implements dev.loopsmith.spi.LoopPlugin { public String name() { return \"modular\"; } public LoopListener attach(Loop loop) { loop.setSpeed(2); return new LoopListener() {}; } }",
                "module-info.java",
                "module p { requires dev.loopsmith; provides dev.loopsmith.spi.LoopPlugin with p.Modular; }"))
        .writeTo(plugins.resolve("module.jar"));
    try (Loop loop = using("modular").build()) {
      assertThat(loop.speed()).isEqualTo(2);
    }
    assertThat(log.lines).isEmpty();
  }

  @Test
  void aPluginThatIgnoresMetricsMakesNoGarbage() {
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long least = Long.MAX_VALUE;
    try (Loop loop = using("alpha").metricsIntervalMillis(10).build()) {
      for (int round = 0; round < 5; round++) {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int frame = 0; frame < 500; frame++) {
          game.clock.advance(10 * MILLI);
          loop.advance(10 * MILLI);
        }
        least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
      }
    }
    assertThat(least).isLessThan(500);
  }
}
