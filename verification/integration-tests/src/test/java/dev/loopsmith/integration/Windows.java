package dev.loopsmith.integration;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A Windows JVM under Wine. It proves the calls and the paths, and says nothing of timing. */
final class Windows {
  /** A lock for tests, since two first starts would both set up the one Wine prefix. */
  static final String PREFIX = "wine-prefix";

  private Windows() {}

  static String path(Object unixPath) {
    return "Z:" + unixPath.toString().replace('/', '\\');
  }

  static ProcessBuilder java(String unixClassPath, String... arguments) {
    Path jdk = Machine.setting("LOOPSMITH_WINDOWS_JDK", "a Windows JDK");
    List<String> command =
        new ArrayList<>(
            List.of(
                Machine.program("wine").toString(), jdk.resolve("bin/java.exe").toString(), "-cp"));
    command.add(
        Arrays.stream(unixClassPath.split(":", -1)).map(Windows::path).collect(joining(";")));
    command.addAll(List.of(arguments));
    ProcessBuilder wine = new ProcessBuilder(command);
    wine.environment().put("WINEPREFIX", jdk.resolveSibling(PREFIX).toString());
    wine.environment().put("WINEDEBUG", "-all");
    wine.environment().put("WINEDLLOVERRIDES", "mscoree,mshtml=");
    wine.environment().remove("DISPLAY");
    return wine;
  }
}
