package dev.loopsmith.runtime.core.plugins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder of plugins. It is listed again only when something in it has changed, and a plugin is
 * examined again only when its own jars have.
 */
final class PluginDirectory {
  /** Deep enough for the classes of a long package, and an end to a link that leads in a circle. */
  private static final int DEEPEST = 8;

  private static final Map<Path, PluginDirectory> KNOWN = new ConcurrentHashMap<>();

  private final Path directory;
  private Map<Path, String> stamps = Collections.emptyMap();
  private Map<Map<Path, String>, Plugin> byJars = Collections.emptyMap();
  private Findings folderFindings = new Findings();

  private PluginDirectory(Path directory) {
    this.directory = directory;
  }

  static PluginDirectory at(Path path) {
    Path directory = path.toAbsolutePath();
    if (!Files.isDirectory(directory)) {
      throw new IllegalArgumentException(
          "The plugin directory "
              + directory
              + (Files.exists(directory)
                  ? " is a file. Name the folder that holds the jars"
                  : " does not exist. Create it, or name another"));
    }
    return KNOWN.computeIfAbsent(plainest(directory), PluginDirectory::new);
  }

  /** Makes {@code ./plugins} and {@code plugins} one folder, with one loader for each plugin. */
  private static Path plainest(Path directory) {
    Path plain = directory.normalize();
    try {
      // After a link, ".." leads elsewhere.
      return Files.isSameFile(plain, directory) ? plain : directory;
    } catch (IOException elsewhere) {
      return directory;
    }
  }

  /**
   * Returns the folder's plugins. A folder's time stamp can be too coarse to show a new file, so
   * {@code relist} does not rely on it.
   */
  synchronized Findings findings(Kind kind, boolean relist) {
    if (relist || stamps.isEmpty() || !stamps.equals(stampsOf(stamps.keySet()))) {
      try {
        scan();
      } catch (IOException e) {
        throw new UncheckedIOException(
            "The plugin directory " + directory + " cannot be read. Check its permissions", e);
      }
    }
    Findings all = new Findings();
    all.addAll(folderFindings);
    byJars.values().forEach(plugin -> all.addAll(plugin.findings(kind)));
    return all;
  }

  private void scan() throws IOException {
    Map<Path, String> newStamps = stampsOf(Collections.singleton(directory));
    Map<Map<Path, String>, Plugin> newByJars = new LinkedHashMap<>();
    Findings problems = new Findings();
    for (Path entry : visibleEntries(directory)) {
      List<Path> jars = new ArrayList<>();
      try {
        List<Path> contents = contentsOf(entry);
        contents.stream().filter(PluginDirectory::isJar).forEach(jars::add);
        newStamps.putAll(
            stampsOf(contents.stream().filter(Files::isDirectory).collect(Collectors.toList())));
        if (jars.isEmpty()
            && contents.stream().anyMatch(file -> file.toString().endsWith(".class"))) {
          problems.add(
              new Problem(entry.toString(), "loose classes are not loaded. Pack them into a jar"));
        }
      } catch (IOException failure) {
        problems.add(Problem.of(entry.toString(), "the folder cannot be read", failure));
      }
      if (!jars.isEmpty()) {
        Map<Path, String> jarStamps = stampsOf(jars);
        Plugin known = byJars.get(jarStamps);
        newStamps.putAll(jarStamps);
        newByJars.put(jarStamps, known == null ? new Plugin(entry, jars) : known);
      }
    }
    stamps = newStamps;
    byJars = newByJars;
    folderFindings = problems;
  }

  /** Returns a file, or a folder and what is in it, the nearest first, as an archive unpacks. */
  private static List<Path> contentsOf(Path entry) throws IOException {
    List<Path> contents = new ArrayList<>(Collections.singleton(entry));
    for (int i = 0; i < contents.size(); i++) {
      Path path = contents.get(i);
      if (Files.isDirectory(path) && path.getNameCount() - entry.getNameCount() < DEEPEST) {
        contents.addAll(visibleEntries(path));
      }
    }
    return contents;
  }

  private static List<Path> visibleEntries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted()
          .collect(Collectors.toList());
    }
  }

  /** Returns for each file something that changes when it does. */
  private static Map<Path, String> stampsOf(Collection<Path> files) {
    Map<Path, String> stamps = new HashMap<>();
    for (Path file : files) {
      try {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        stamps.put(file, now.size() + " " + now.lastModifiedTime() + " " + now.fileKey());
      } catch (IOException gone) {
        stamps.put(file, "");
      }
    }
    return stamps;
  }

  private static boolean isJar(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".jar") && !Files.isDirectory(path);
  }
}
