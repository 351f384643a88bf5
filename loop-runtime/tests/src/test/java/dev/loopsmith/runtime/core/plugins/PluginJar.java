package dev.loopsmith.runtime.core.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/** A real jar, compiled from source, whose entries a test may tamper with. */
final class PluginJar {
  final Map<String, byte[]> entries = new TreeMap<>();

  /** Compiles the provider {@code p.Provider}, with these members, and any further classes. */
  static PluginJar provider(Path scratch, String members, String otherClasses) throws IOException {
    return compile(scratch, Map.of("p/Provider.java", source(members) + otherClasses))
        .serviceFile("p.Provider\n");
  }

  static PluginJar named(Path scratch, String name) throws IOException {
    return provider(scratch, working(name), "");
  }

  static String source(String members) {
    return "package p; import dev.loopsmith.spi.*; public class Provider implements WaitStrategyProvider {"
        + members
        + "}";
  }

  static String working(String name) {
    return name(name)
        + "public WaitStrategy create() { return java.util.concurrent.locks.LockSupport::parkNanos; }";
  }

  static String name(String name) {
    return "public String name() { return \"" + name + "\"; }";
  }

  static PluginJar compile(Path scratch, Map<String, String> sources) throws IOException {
    Path root = Files.createTempDirectory(scratch, "build");
    Path classes = root.resolve("classes");
    String api =
        new File(
                WaitStrategyProvider.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .getPath())
            .toString();
    List<String> arguments =
        new ArrayList<>(List.of("-proc:none", "-nowarn", "-d", classes.toString()));
    arguments.addAll(
        sources.containsKey("module-info.java")
            ? List.of("-p", api)
            : List.of("-cp", System.getProperty("java.class.path")));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      Path file = root.resolve(source.getKey());
      Files.createDirectories(file.getParent());
      arguments.add(Files.writeString(file, source.getValue()).toString());
    }
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, arguments.toArray(new String[0])))
        .isZero();
    PluginJar jar = new PluginJar();
    try (Stream<Path> files = Files.walk(classes)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        jar.entries.put(
            classes.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    }
    return jar;
  }

  PluginJar serviceFile(String text) {
    return serviceFile(Kind.STRATEGY, text);
  }

  PluginJar serviceFile(Kind kind, String text) {
    entries.put(kind.serviceFile(), text.getBytes(UTF_8));
    return this;
  }

  PluginJar bundling(Class<?> type) throws IOException {
    String name = type.getName().replace('.', '/') + ".class";
    try (InputStream in = type.getResourceAsStream("/" + name)) {
      entries.put(name, in.readAllBytes());
    }
    return this;
  }

  /** Moves an entry to a new jar, which is returned. */
  PluginJar splitOff(String entry) {
    PluginJar other = new PluginJar();
    other.entries.put(entry, entries.remove(entry));
    return other;
  }

  Path writeTo(Path file) throws IOException {
    Files.createDirectories(file.getParent());
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return file;
  }
}
