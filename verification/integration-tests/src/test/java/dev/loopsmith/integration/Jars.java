package dev.loopsmith.integration;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** A build of Loopsmith, and a compiler and a JVM that use it. */
record Jars(String runtime, String processor) {
  static final Jars TODAY = of(Jars::jarOf);

  private static final Path SOURCES = Path.of("src", "test", "resources").toAbsolutePath();

  static Jars of(Function<String, Path> jarOfModule) {
    Path api = jarOfModule.apply("loop-api");
    return new Jars(
        path(api, jarOfModule.apply("loop-runtime")),
        path(api, jarOfModule.apply("loop-processor"), holding("com.palantir.javapoet.JavaFile")));
  }

  static Path jarOf(String module) {
    return Machine.CHECKOUT.resolve(
        module + "/target/" + module + "-" + System.getProperty("loopsmith.version") + ".jar");
  }

  /** Returns the jar or folder on the test's class path that has this class. */
  static Path holding(String className) {
    try {
      Class<?> type = Class.forName(className, false, Jars.class.getClassLoader());
      return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (ClassNotFoundException | URISyntaxException e) {
      throw new AssertionError(e);
    }
  }

  static String path(Object... entries) {
    return Arrays.stream(entries).map(String::valueOf).collect(joining(File.pathSeparator));
  }

  /** Compiles a folder of the test resources with no warning, and copies its other files. */
  Path compile(String resources, Path classes, String... options) throws Exception {
    return compile(Machine.chosenJdk(), resources, classes, options);
  }

  Path compile(Path jdk, String resources, Path classes, String... options) throws Exception {
    List<String> all =
        new ArrayList<>(
            List.of(
                "-Xlint:all,-options,-path",
                "-Werror",
                "-cp",
                runtime,
                "-processorpath",
                processor));
    all.addAll(List.of(options));
    return compile(jdk, SOURCES.resolve(resources), classes, all);
  }

  private static Path compile(Path jdk, Path sources, Path classes, List<String> options)
      throws Exception {
    // In a process of its own, where today's processor cannot stand in for the one on its path.
    List<String> arguments =
        new ArrayList<>(
            List.of(
                jdk.resolve("bin/javac").toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:+UseSerialGC"));
    arguments.addAll(options);
    arguments.addAll(List.of("-d", Files.createDirectories(classes).toString()));
    try (Stream<Path> files = Files.walk(sources)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = classes.resolve(sources.relativize(file));
        if (file.toString().endsWith(".java")) {
          arguments.add(file.toString());
        } else {
          Files.createDirectories(copy.getParent());
          Files.copy(file, copy);
        }
      }
    }
    Program.run(new ProcessBuilder(arguments));
    return classes;
  }

  static Path jar(Path classes, Path jar) throws IOException {
    Files.createDirectories(jar.getParent());
    runTool("jar", List.of("--create", "--file", jar.toString(), "-C", classes.toString(), "."));
    return jar;
  }

  static void runTool(String name, List<String> arguments) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text, true);
    int status =
        java.util.spi.ToolProvider.findFirst(name)
            .orElseThrow()
            .run(out, out, arguments.toArray(String[]::new));
    assertThat(status).as("%s", text).isZero();
  }

  ProcessBuilder java(Path jdk, Object classPath, String... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(jdk.resolve("bin/java").toString(), "-cp", path(classPath, runtime)));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }

  /** Runs one of this module's own test programs. */
  static ProcessBuilder program(Class<?> main, List<String> jvmOptions, String... arguments) {
    List<String> all = new ArrayList<>(jvmOptions);
    all.add(main.getName());
    all.addAll(List.of(arguments));
    return TODAY.java(Machine.chosenJdk(), holding(main.getName()), all.toArray(String[]::new));
  }
}
