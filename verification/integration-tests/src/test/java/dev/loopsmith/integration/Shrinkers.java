package dev.loopsmith.integration;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs R8 and ProGuard in a folder, against Java 8's classes. Each returns what it printed. */
record Shrinkers(Path folder, String ownRules) {
  /** Writes {@code shrunk.jar}. */
  String proGuard(List<Path> jars, String includes) throws Exception {
    StringBuilder rules = new StringBuilder(ownRules);
    for (Path jar : jars) {
      Files.copy(jar, folder.resolve(jar.getFileName()));
      rules.append("-injars ").append(jar.getFileName()).append("(!META-INF/MANIFEST.MF)\n");
    }
    rules
        .append(includes)
        // Android has no AWT.
        .append(
            "-libraryjars '" + Machine.jdk(8) + "/jre/lib/rt.jar'(!java/awt/**,!javax/swing/**)\n")
        .append("-outjars shrunk.jar\n");
    Files.writeString(folder.resolve("game.pro"), rules);
    return tool("proguard.ProGuard", List.of("@game.pro"));
  }

  String r8(List<Path> jars, String... options) throws Exception {
    Files.writeString(folder.resolve("game.pro"), ownRules);
    List<String> arguments =
        new ArrayList<>(
            List.of(
                "--release", "--pg-conf", "game.pro", "--lib", Machine.jdk(8) + "/jre/lib/rt.jar"));
    arguments.addAll(List.of(options));
    jars.forEach(jar -> arguments.add(jar.toString()));
    // R8's command line says this of any two jars that it merges.
    return tool("com.android.tools.r8.R8", arguments)
        .replaceAll(
            "Warning: Resource '(META-INF/MANIFEST.MF|module-info.class)' already exists.\n", "");
  }

  private String tool(String main, List<String> arguments) throws Exception {
    List<String> command =
        new ArrayList<>(
            List.of(
                Machine.THIS_JDK.resolve("bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-cp",
                System.getProperty("java.class.path"),
                main));
    command.addAll(arguments);
    return Program.run(new ProcessBuilder(command).directory(folder.toFile()));
  }
}
