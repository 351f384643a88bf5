package dev.loopsmith.integration;

import static java.util.stream.Collectors.toSet;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;

/** The classes of a build in one plain jar, and the packages that games may use. */
record Api(Path jar, Set<String> packages) {
  /** Only generated code calls it, and that is rebuilt for each version. */
  private static final String GENERATED = "dev.loopsmith.runtime.generated";

  static Api of(String classPath, Path folder) throws IOException {
    Path merged = Files.createTempFile(folder, "api", ".jar");
    Set<String> packages = new HashSet<>();
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(merged))) {
      for (String file : classPath.split(File.pathSeparator, -1)) {
        try (JarFile jar = new JarFile(file)) {
          // Of a release's multi-release jar, this takes the classes that every Java has.
          for (JarEntry entry : jar.versionedStream().toList()) {
            try (InputStream bytes = jar.getInputStream(entry)) {
              if (entry.getName().equals("module-info.class")) {
                packages.addAll(exportsOf(ModuleDescriptor.read(bytes)));
              } else if (entry.getName().endsWith(".class")) {
                out.putNextEntry(new JarEntry(entry.getName()));
                bytes.transferTo(out);
              }
            }
          }
        }
      }
    }
    return new Api(merged, packages);
  }

  private static Set<String> exportsOf(ModuleDescriptor module) {
    return module.exports().stream()
        .filter(export -> !export.isQualified())
        .map(ModuleDescriptor.Exports::source)
        .filter(name -> !name.equals(GENERATED))
        .collect(toSet());
  }
}
