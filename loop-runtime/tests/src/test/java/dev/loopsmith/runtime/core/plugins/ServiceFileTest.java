package dev.loopsmith.runtime.core.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.runtime.WaitStrategies;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Service files as editors and shells save them, in a plugin folder and on the class path. */
class ServiceFileTest {
  private static final String MARK = "\uFEFF";

  private static PluginJar plugin;

  @TempDir Path folder;

  @BeforeAll
  static void compile(@TempDir Path scratch) throws IOException {
    plugin = PluginJar.named(scratch, "saved");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "ISO-8859-1", "windows-1252", "x-MacRoman"})
  void lineEndsSpacesAndCommentsInAnyEncodingChangeNothing(String encoding) throws IOException {
    for (String end : List.of("\n", "\r\n", "\r")) {
      Path jar =
          save("# caf\u00e9|| \tp.Provider # \u00a9 |p.Provider".replace("|", end), encoding);
      assertWorks(inItsFolder(jar));
      assertWorks(onTheClassPath(jar));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"p.Provider\r\n", "# ours\r\np.Provider", "  p.Provider"})
  void aUtf8MarkWorksInAFolderAndIsNamedOnTheClassPath(String text) throws IOException {
    Path jar = save(MARK + text, "UTF-8");
    assertWorks(inItsFolder(jar));
    assertThat(reasonOf(onTheClassPath(jar))).contains("saved.jar", "byte order mark", "UTF-8");
  }

  @ParameterizedTest
  @CsvSource({"UTF-16LE, true", "UTF-16BE, true", "UTF-32LE, true", "UTF-16LE, false"})
  void aWideEncodingIsNamed(String encoding, boolean marked) throws IOException {
    Path jar = save((marked ? MARK : "") + "p.Provider\r\n", encoding);
    assertNotUtf8(inItsFolder(jar));
    assertNotUtf8(onTheClassPath(jar));
  }

  @Test
  void soIsOneWithCommentsAndSpaces() throws IOException {
    Path jar = save(MARK + " # ours\r\n p.Provider\r\n", "UTF-16LE");
    assertNotUtf8(inItsFolder(jar));
    assertNotUtf8(onTheClassPath(jar));

    jar = save(MARK + " p.Provider\r\n", "UTF-16LE");
    assertNotUtf8(inItsFolder(jar));
    assertThat(reasonOf(onTheClassPath(jar))).contains("saved.jar", "save the file as UTF-8");
  }

  @Test
  void soIsANameInLatin1() throws IOException {
    Path jar = save("p.Caf\u00e9\n", "ISO-8859-1");
    assertNotUtf8(inItsFolder(jar));
    assertNotUtf8(onTheClassPath(jar));
  }

  /** Each gets a path of its own, since the JVM caches a jar on the class path. */
  private Path save(String text, String encoding) throws IOException {
    plugin.entries.put(Kind.STRATEGY.serviceFile(), text.getBytes(encoding));
    return plugin.writeTo(Files.createTempDirectory(folder, "plugins").resolve("saved.jar"));
  }

  private static WaitStrategies inItsFolder(Path jar) {
    return WaitStrategies.discover(jar.getParent());
  }

  private static WaitStrategies onTheClassPath(Path jar) throws IOException {
    ClassLoader usual = Thread.currentThread().getContextClassLoader();
    try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, usual)) {
      Thread.currentThread().setContextClassLoader(loader);
      return WaitStrategies.discover();
    } finally {
      Thread.currentThread().setContextClassLoader(usual);
    }
  }

  private static void assertWorks(WaitStrategies found) {
    assertThat(found.failures()).isEmpty();
    assertThat(found.names()).contains("saved");
  }

  private static void assertNotUtf8(WaitStrategies found) {
    assertThat(reasonOf(found)).contains("is not UTF-8. Save it as UTF-8").doesNotContain("\0");
  }

  private static String reasonOf(WaitStrategies found) {
    assertThat(found.names()).doesNotContain("saved");
    assertThat(found.failures()).hasSize(1);
    return found.failures().get(0).reason();
  }
}
