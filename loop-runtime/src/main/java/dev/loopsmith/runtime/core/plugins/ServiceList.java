package dev.loopsmith.runtime.core.plugins;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.internal.Text;
import dev.loopsmith.runtime.core.platform.Platform;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The provider classes that a jar declares, in a service file or with {@code provides}. */
final class ServiceList {
  private static final int MOST_BYTES = 1 << 20;

  private ServiceList() {}

  static List<String> classNamesIn(Path jar, Kind kind) throws IOException {
    String service = kind.service().getName();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry serviceFile = zip.getEntry(kind.serviceFile());
      ZipEntry descriptor = zip.getEntry("module-info.class");
      if (serviceFile != null) {
        return listedIn(new String(read(zip, serviceFile), UTF_8));
      }
      byte[] module = descriptor == null ? new byte[0] : read(zip, descriptor);
      // A library's descriptor is no concern of ours, and may be one that this Java cannot read.
      return new String(module, ISO_8859_1).contains(service.replace('.', '/'))
          ? Platform.providersIn(module, service)
          : Collections.emptyList();
    }
  }

  private static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
    byte[] bytes = new byte[(int) Math.min(MOST_BYTES, entry.getSize())];
    new DataInputStream(zip.getInputStream(entry)).readFully(bytes);
    return bytes;
  }

  /** A byte order mark is no part of a name. */
  private static List<String> listedIn(String text) {
    return Arrays.stream(text.replaceAll("#[^\r\n]*|\uFEFF", "").split("[\r\n]"))
        .map(Text::strip)
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toList());
  }
}
