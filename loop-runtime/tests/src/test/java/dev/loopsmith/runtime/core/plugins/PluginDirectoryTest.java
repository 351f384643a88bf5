package dev.loopsmith.runtime.core.plugins;

import static dev.loopsmith.runtime.core.plugins.PluginJar.name;
import static dev.loopsmith.runtime.core.plugins.PluginJar.working;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.Loop;
import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.runtime.Game;
import dev.loopsmith.runtime.LogCapture;
import dev.loopsmith.runtime.WaitStrategies;
import dev.loopsmith.runtime.core.pacing.NamedStrategy;
import dev.loopsmith.spi.WaitStrategy;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginDirectoryTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path scratch;
  @TempDir Path plugins;

  private Loop build(Path directory, String strategy) {
    return new Game().fixed(60).pluginDirectory(directory).waitStrategy(strategy).build();
  }

  private void assertWorks(Path directory, String typed) {
    try (Loop loop = build(directory, typed)) {
      assertThat(loop.waitStrategy()).isEqualTo(StrategyNames.normalize(typed));
    }
    assertThat(log.lines).isEmpty();
  }

  @Test
  void oddPathsStrayFilesAndAnotherSpellingOfTheName() throws IOException {
    Path directory = plugins.resolve("my plug-ins #1 100% caf\u00e9!");
    PluginJar.named(scratch, "Fine").writeTo(directory.resolve("FINE \u00e9+.JAR"));
    Files.createDirectories(directory.resolve("__MACOSX"));
    for (String stray :
        new String[] {"README.txt", ".DS_Store", "._plugin.jar", "__MACOSX/._a.jar"}) {
      Files.writeString(directory.resolve(stray), "not a jar");
    }
    assertWorks(directory, "  fINE ");
  }

  @Test
  void aPluginThatBundlesTheApi() throws IOException {
    PluginJar.named(scratch, "fat")
        .bundling(WaitStrategy.class)
        .bundling(WaitStrategyProvider.class)
        .writeTo(plugins.resolve("fat.jar"));
    assertWorks(plugins, "fat");
  }

  @Test
  void aModuleWithProvidesAndNoServiceFile() throws IOException {
    PluginJar.compile(
            scratch,
            Map.of(
                "p/Provider.java",
                PluginJar.source(working("modular")),
                "module-info.java",
                "module p { requires dev.loopsmith; provides dev.loopsmith.spi.WaitStrategyProvider with p.Provider; }"))
        .writeTo(plugins.resolve("module.jar"));
    assertWorks(plugins, "modular");
  }

  @Test
  void subfoldersKeepTheirOwnVersionsOfALibrary() throws IOException {
    for (String version : new String[] {"one", "two"}) {
      PluginJar jar =
          PluginJar.provider(
              scratch,
              working(version) + "public String description() { return Library.version(); }",
              "class Library { static String version() { return \"library " + version + "\"; } }");
      jar.splitOff("p/Library.class").writeTo(plugins.resolve(version).resolve("library.jar"));
      jar.writeTo(plugins.resolve(version).resolve("plugin.jar"));
    }
    assertThat(WaitStrategies.discover(plugins).strategies())
        .endsWith(
            new WaitStrategies.Strategy("one", "library one", plugins.resolve("one").toString()),
            new WaitStrategies.Strategy("two", "library two", plugins.resolve("two").toString()));
  }

  @Test
  void theClassPathIsSearchedAndAnOverwrittenServiceFileCostsNoBuiltIn() throws IOException {
    Path jar =
        PluginJar.named(scratch, "onpath")
            .serviceFile("p.Missing\np.Provider")
            .writeTo(scratch.resolve("fat.jar"));
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      WaitStrategies found = WaitStrategies.discover();
      assertThat(found.names()).containsAll(StrategyNames.BUILT_IN).endsWith("onpath").hasSize(7);
      assertThat(found.toString()).contains("fat.jar", "FAILED the class path", "p.Missing");
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  @Test
  void aJarDroppedInLaterIsFound() throws IOException {
    assertWorks(plugins, "park");
    PluginJar.named(scratch, "late").writeTo(plugins.resolve("late.jar"));
    assertWorks(plugins, "late");
  }

  @Test
  void aLoaderIsSharedWhileInUseAndClosedAfterwards() throws Exception {
    PluginJar.provider(
            scratch,
            name("shared") + "public WaitStrategy create() { return new Wait(); }",
            "class Wait implements WaitStrategy, AutoCloseable { public void idle(long n) { System.getProperties().put(\"shared.loader\", getClass().getClassLoader()); } public void close() { System.setProperty(\"shared.closed\", System.getProperty(\"shared.closed\") + \"x\"); } }")
        .writeTo(plugins.resolve("a.jar"));
    NamedStrategy first = Catalog.open("shared", plugins);
    NamedStrategy second = Catalog.open("shared", plugins);
    first.strategy().idle(1);
    ClassLoader loader = (ClassLoader) System.getProperties().remove("shared.loader");
    second.strategy().idle(1);
    assertThat(System.getProperties().remove("shared.loader")).isSameAs(loader);
    System.setProperty("shared.closed", "");
    first.release();
    assertThat(System.getProperty("shared.closed")).isEqualTo("x");
    assertThat(loader.getResource("p/Wait.class")).isNotNull();
    second.release();
    assertThat(loader.getResource("p/Wait.class")).isNull();
  }

  @Test
  @Tag("full")
  void aThousandLoopsDoNotExamineTheFolderAgain() throws IOException {
    String counter = "bystander." + plugins.getFileName();
    PluginJar.named(scratch, "used").writeTo(plugins.resolve("used.jar"));
    PluginJar.provider(
            scratch,
            working("bystander")
                + "{ System.setProperty(\""
                + counter
                + "\", \"\" + (Integer.getInteger(\""
                + counter
                + "\", 0) + 1)); }",
            "")
        .writeTo(plugins.resolve("bystander.jar"));
    build(plugins, "used").close();
    int constructions = Integer.getInteger(counter);
    List<Candidate> found = PluginDirectory.at(plugins).findings(Kind.STRATEGY, false).candidates();
    for (int i = 0; i < 1000; i++) {
      build(plugins, "used").close();
    }
    assertThat(Integer.getInteger(counter)).isEqualTo(constructions);
    assertThat(PluginDirectory.at(plugins).findings(Kind.STRATEGY, false).candidates())
        .containsExactlyElementsOf(found);
  }

  @Test
  @EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
  @Tag("full")
  void noFileStaysOpenOnceTheLoopsHaveLetGo() throws IOException {
    PluginJar.named(scratch, "a").writeTo(plugins.resolve("a.jar"));
    PluginJar.named(scratch, "b").writeTo(plugins.resolve("b.jar"));
    Loop loop = build(plugins, "a");
    assertThat(openFiles()).isEqualTo(1);
    for (int i = 0; i < 1000; i++) {
      try (Loop other = build(plugins, "a")) {
        other.setWaitStrategy("b");
      }
    }
    loop.close();
    loop.setWaitStrategy("b");
    assertThat(openFiles()).isZero();
  }

  private long openFiles() throws IOException {
    try (Stream<Path> handles = Files.list(Path.of("/proc/self/fd"))) {
      return handles
          .filter(
              handle -> {
                try {
                  return Files.readSymbolicLink(handle).startsWith(plugins);
                } catch (IOException closedMeanwhile) {
                  return false;
                }
              })
          .count();
    }
  }

  @Test
  void aPluginFindsItsOwnServicesWhereverItsCodeRuns() throws Exception {
    PluginJar jar =
        PluginJar.provider(
            scratch,
            """
            public static class Own implements Runnable { public void run() {} }
            static String look() { return java.util.ServiceLoader.load(Runnable.class).iterator().next().getClass().getSimpleName(); }
            static { look(); }
            public String name() { return look(); }
            public String description() { return look(); }
            public WaitStrategy create() { look(); return new Wait(); }
            static class Wait implements WaitStrategy, AutoCloseable { public void idle(long n) { look(); } public void close() { look(); } }
            """,
            "");
    jar.entries.put("META-INF/services/java.lang.Runnable", "p.Provider$Own".getBytes(UTF_8));
    jar.writeTo(plugins.resolve("own.jar"));
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    NamedStrategy own = Catalog.open("own", plugins);
    own.strategy().idle(1);
    own.release();
    assertThat(log.lines).isEmpty();
    assertThat(Thread.currentThread().getContextClassLoader()).isSameAs(usual);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "getResourceAsStream(\"/version\")",
        "getResource(\"/version\").openStream()",
        "getClassLoader().getResources(\"version\").nextElement().openStream()"
      })
  void aReplacedJarGivesNewCodeWithNewResources(String opening) throws IOException {
    List<Loop> loops = new ArrayList<>();
    for (String version : List.of("one", "two")) {
      PluginJar jar =
          PluginJar.provider(
              scratch,
              working("swap")
                  + "public String description() { try (var in = getClass().%s) { return \"%s \" + new String(in.readAllBytes()); } catch (Exception e) { throw new Error(e); } }"
                      .formatted(opening, version),
              "");
      jar.entries.put("version", version.getBytes(UTF_8));
      Files.move(
          jar.writeTo(scratch.resolve("new.jar")),
          plugins.resolve("swap.jar"),
          StandardCopyOption.REPLACE_EXISTING);
      loops.add(build(plugins, "swap"));
      assertThat(WaitStrategies.discover(plugins).toString()).contains(version + " " + version);
    }
    loops.forEach(Loop::close);
  }

  @Test
  void aModulesProviderMayBeAStaticMethod() throws IOException {
    PluginJar.compile(
            scratch,
            Map.of(
                "p/Factory.java",
                "package p; import dev.loopsmith.spi.*; public class Factory { private Factory() {} public static WaitStrategyProvider provider() { return new WaitStrategyProvider() {"
                    + working("made")
                    + "}; } }",
                "module-info.java",
                "module p { requires dev.loopsmith; provides dev.loopsmith.spi.WaitStrategyProvider with p.Factory; }"))
        .writeTo(plugins.resolve("module.jar"));
    assertWorks(plugins, "made");
  }

  @Test
  void anUnpackedArchiveLoadsAndLooseClassesAreReported() throws IOException {
    Path lib = Files.createDirectories(plugins.resolve("nap-1.0/lib"));
    assertWorks(plugins, "park");
    PluginJar.named(scratch, "nap").writeTo(lib.resolve("nap.jar"));
    assertWorks(plugins, "nap");
    Files.createFile(
        Files.createDirectories(plugins.resolve("classes/com/example")).resolve("Nap.class"));
    assertThat(WaitStrategies.discover(plugins).failures())
        .containsExactly(
            new WaitStrategies.Failure(
                plugins.resolve("classes").toString(),
                "loose classes are not loaded. Pack them into a jar"));
  }
}
