package dev.loopsmith.runtime.core.plugins;

import static dev.loopsmith.runtime.core.plugins.PluginJar.name;
import static dev.loopsmith.runtime.core.plugins.PluginJar.working;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.loopsmith.Loop;
import dev.loopsmith.runtime.Game;
import dev.loopsmith.runtime.LogCapture;
import dev.loopsmith.runtime.WaitStrategies;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One bad jar never hides the good ones, and is reported with its file and its cause. */
class BrokenPluginTest {
  @RegisterExtension final LogCapture log = new LogCapture();
  @TempDir Path scratch;
  @TempDir Path plugins;

  private Path bad;

  @BeforeEach
  void addAGoodPlugin() throws IOException {
    bad = plugins.resolve("bad.jar");
    PluginJar.named(scratch, "good").writeTo(plugins.resolve("good.jar"));
  }

  private Loop build(String strategy) {
    return new Game().fixed(60).pluginDirectory(plugins).waitStrategy(strategy).build();
  }

  private void assertReported(String cause) {
    for (String strategy : new String[] {"good", "park", "good"}) {
      build(strategy).close();
    }
    assertThat(log.lines).singleElement().asString().contains("WARNING", bad.toString(), cause);
    assertThat(WaitStrategies.discover(plugins).failures())
        .singleElement()
        .satisfies(
            failure -> {
              assertThat(failure.origin()).isEqualTo(bad.toString());
              assertThat(failure.reason()).contains(cause);
            });
    assertThatIllegalArgumentException()
        .isThrownBy(() -> build("bad"))
        .withMessageContainingAll(
            bad.toString(), cause, "adaptive, park, sleep, yield, hybrid, spin, good");
  }

  @Test
  void aFileThatIsNotAJar() throws IOException {
    Files.writeString(bad, "<html>404</html>");
    assertReported("not a readable jar");
  }

  @Test
  void aTruncatedJar() throws IOException {
    byte[] whole = Files.readAllBytes(PluginJar.named(scratch, "bad").writeTo(bad));
    Files.write(bad, Arrays.copyOf(whole, whole.length / 2));
    assertReported("not a readable jar");
  }

  @Test
  void aJarWithNoServiceFile() throws IOException {
    PluginJar.named(scratch, "bad").splitOff("p/Provider.class").writeTo(bad);
    assertReported("no service file");
  }

  @ParameterizedTest
  @CsvSource({
    "p.Missing, p.Missing not found",
    "not a name, not a name not found. Correct its line",
    "p.Other, not a subtype"
  })
  void aBadLineInAServiceFileDoesNotHideTheNext(String line, String cause) throws IOException {
    PluginJar.provider(scratch, working("other"), "class Other {}")
        .serviceFile(line + "\np.Provider\n")
        .writeTo(bad);
    assertReported(cause);
    assertThat(WaitStrategies.discover(plugins).names()).contains("other");
  }

  @Test
  void aServiceFileThatServiceLoaderPassesOverInSilence() throws IOException {
    PluginJar.named(scratch, "bad").serviceFile("java.lang.String").writeTo(bad);
    assertReported(
        "java.lang.String cannot be loaded: java.util.ServiceConfigurationError: it is not a subtype");
  }

  @Test
  void aMissingDependency() throws IOException {
    PluginJar jar =
        PluginJar.provider(
            scratch, working("bad") + "static { new Library(); }", "class Library {}");
    jar.entries.remove("p/Library.class");
    jar.writeTo(bad);
    assertReported(
        "NoClassDefFoundError: p/Library. If it lacks a dependency, put it in a subfolder");
  }

  @Test
  void aProviderBuiltForANewerJava() throws IOException {
    PluginJar jar = PluginJar.named(scratch, "bad");
    jar.entries.get("p/Provider.class")[7] = 120;
    jar.writeTo(bad);
    assertReported("built for a newer Java");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "throw new Error(\"boom\"); | return \"bad\"; | return nanos -> {}; | the constructor of p.Provider failed",
        "; | throw new Error(\"boom\"); | return nanos -> {}; | name() of p.Provider failed: java.lang.Error: boom",
        "; | return null; | return nanos -> {}; | returned null",
        "; | return \" \"; | return nanos -> {}; | is blank",
        "; | return \" Park\"; | return nanos -> {}; | built-in name \"park\"",
        "; | return \"bad\"; | throw new UnsatisfiedLinkError(\"boom\"); | UnsatisfiedLinkError: boom",
        "; | return \"bad\"; | return null; | create() returned null"
      })
  void aProviderThatMisbehaves(String constructor, String name, String create, String cause)
      throws IOException {
    PluginJar.provider(
            scratch,
            "public Provider() {"
                + constructor
                + "} public String name() {"
                + name
                + "} public WaitStrategy create() {"
                + create
                + "}",
            "")
        .writeTo(bad);
    assertReported(cause);
  }

  @Test
  void oneNameInTwoJars() throws IOException {
    PluginJar.named(scratch, "bad").writeTo(bad);
    Path twin = PluginJar.named(scratch, "BAD").writeTo(plugins.resolve("twin.jar"));
    assertReported("also taken in " + twin);
  }

  @Test
  void anUnknownNameGetsTheNearestSpelling() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> build("godo"))
        .withMessage(
            "There is no working wait strategy called \"godo\". Did you mean \"good\"? The strategies are: adaptive, park, sleep, yield, hybrid, spin, good.");
  }

  @Test
  void aMissingDirectoryIsAnErrorWhateverTheStrategy() {
    Path missing = plugins.resolve("missing");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> new Game().fixed(60).pluginDirectory(missing).build())
        .withMessageContaining(missing + " does not exist");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> new Game().fixed(60).pluginDirectory(missing).waitStrategy(nanos -> {}).build());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> WaitStrategies.discover(plugins.resolve("good.jar")))
        .withMessageContaining("is a file");
  }

  @Test
  void aPluginThatThrowsInMidGameGivesWayToPark() throws IOException {
    PluginJar.provider(
            scratch,
            name("bad")
                + "public WaitStrategy create() { return nanos -> { throw new Error(); }; }",
            "")
        .writeTo(bad);
    Game game = new Game();
    game.render =
        loop -> {
          if (loop.waitStrategy().equals("park")) {
            loop.stop();
          }
        };
    game.onRealClock(100).pluginDirectory(plugins).waitStrategy("bad").build().run();
    assertThat(log.lines).singleElement().asString().contains("\"bad\" failed");
  }
}
