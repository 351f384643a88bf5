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
import java.util.zip.ZipFile;

/** The classes of a build in one plain jar, and the packages that it exports to everyone. */
record Api(Path jar, Set<String> packages) {
  /** Takes the jars as one version of Java sees them, since japicmp knows no multi-release jar. */
  static Api of(String classPath, int java, Path folder) throws IOException {
    Path merged = Files.createTempFile(folder, "api", ".jar");
    Runtime.Version version = Runtime.Version.parse("" + java);
    Set<String> packages = new HashSet<>();
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(merged))) {
      for (String file : classPath.split(File.pathSeparator, -1)) {
        try (JarFile jar = new JarFile(new File(file), false, ZipFile.OPEN_READ, version)) {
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
        .collect(toSet());
  }
}
