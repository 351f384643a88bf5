package dev.loopsmith.runtime.plugins;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * A folder of plugins. It is listed again only when something in it has changed, and a plugin is
 * examined again only when its own jars have.
 */
final class PluginDirectory {
  private static final Map<Path, PluginDirectory> KNOWN = new ConcurrentHashMap<>();

  private record Stamp(Path path, long size, FileTime modified) {
    static Stamp of(Path path) {
      try {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        return new Stamp(path, attributes.size(), attributes.lastModifiedTime());
      } catch (IOException gone) {
        return new Stamp(path, -1, FileTime.fromMillis(0));
      }
    }

    boolean isCurrent() {
      return equals(of(path));
    }
  }

  private final Path directory;
  private List<Stamp> stamps = List.of();
  private Map<List<Stamp>, Findings> byJars = Map.of();
  private Findings findings = new Findings();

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
    return KNOWN.computeIfAbsent(directory, PluginDirectory::new);
  }

  /**
   * Returns the folder's plugins. A folder's time stamp can be too coarse to show a new file, so
   * {@code relist} does not rely on it.
   */
  synchronized Findings findings(boolean relist) {
    if (relist || stamps.isEmpty() || !stamps.stream().allMatch(Stamp::isCurrent)) {
      try {
        scan();
      } catch (IOException e) {
        throw new UncheckedIOException(
            "The plugin directory " + directory + " cannot be read. Check its permissions", e);
      }
    }
    return findings;
  }

  private void scan() throws IOException {
    List<Stamp> newStamps = new ArrayList<>(List.of(Stamp.of(directory)));
    Map<List<Stamp>, Findings> newByJars = new HashMap<>();
    Findings all = new Findings();
    for (Path entry : visibleEntries(directory)) {
      List<Path> jars = isJar(entry) ? List.of(entry) : List.of();
      if (Files.isDirectory(entry)) {
        newStamps.add(Stamp.of(entry));
        try {
          jars = visibleEntries(entry).stream().filter(PluginDirectory::isJar).toList();
        } catch (IOException failure) {
          all.add(Problem.of(entry.toString(), "the folder cannot be read", failure));
        }
      }
      if (!jars.isEmpty()) {
        List<Stamp> jarStamps = jars.stream().map(Stamp::of).toList();
        Findings known = byJars.get(jarStamps);
        Findings plugin = known == null ? Plugin.examine(entry, jars) : known;
        newStamps.addAll(jarStamps);
        newByJars.put(jarStamps, plugin);
        all.addAll(plugin);
      }
    }
    stamps = newStamps;
    byJars = newByJars;
    findings = all;
  }

  private static List<Path> visibleEntries(Path folder) throws IOException {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .filter(entry -> !String.valueOf(entry.getFileName()).startsWith("."))
          .sorted()
          .toList();
    }
  }

  private static boolean isJar(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".jar") && !Files.isDirectory(path);
  }
}
