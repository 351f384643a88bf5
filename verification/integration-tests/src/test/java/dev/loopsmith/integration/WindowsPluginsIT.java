package dev.loopsmith.integration;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ResourceLock(Windows.PREFIX)
@Tag("full")
class WindowsPluginsIT {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"backoff", "native"})
  void onAWindowsJvmWithWindowsPaths(String strategy) throws Exception {
    Path plugins = Files.createSymbolicLink(folder.resolve("My Plug-ins"), Machine.PLUGINS);
    // JNA would unpack this itself, but a temporary file's name needs a call that Wine 8 lacks.
    new Project(folder, folder)
        .run("jar xf '" + Machine.PLUGINS + "'/native/jna-*.jar com/sun/jna/win32-x86-64");
    String output =
        Program.run(
            Windows.java(
                Jars.path(Jars.holding(Waiting.class.getName()), Jars.TODAY.runtime()),
                "-Dloopsmith.plugins=" + Windows.path(plugins),
                "-Dloopsmith.wait=" + strategy,
                "-Djna.boot.library.path="
                    + Windows.path(folder.resolve("com/sun/jna/win32-x86-64")),
                "-verbose:jni",
                Waiting.class.getName(),
                "240"));
    assertThat(output)
        .contains("waited with " + strategy + " on Windows")
        .doesNotContain("waits as", "Skipped");
    assertThat(output.contains("com.sun.jna.Native.invokeInt"))
        .isEqualTo(strategy.equals("native"));
  }
}
