package dev.loopsmith.runtime.core.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.internal.Text;
import dev.loopsmith.runtime.core.platform.Platform;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The provider classes that a jar declares, in a service file or with {@code provides}. */
final class ServiceList {
  static final String SERVICE = WaitStrategyProvider.class.getName();
  static final String FILE = "META-INF/services/" + SERVICE;
  private static final int MOST_BYTES = 1 << 20;

  private ServiceList() {}

  static List<String> classNamesIn(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry serviceFile = zip.getEntry(FILE);
      ZipEntry descriptor = zip.getEntry("module-info.class");
      if (serviceFile != null) {
        return listedIn(read(zip, serviceFile));
      }
      return descriptor == null ? Collections.emptyList() : providedBy(read(zip, descriptor));
    }
  }

  private static byte[] read(ZipFile zip, ZipEntry entry) throws IOException {
    byte[] bytes = new byte[(int) Math.min(MOST_BYTES, entry.getSize())];
    new DataInputStream(zip.getInputStream(entry)).readFully(bytes);
    return bytes;
  }

  /** Windows tools write byte order marks, and PowerShell's {@code >} writes UTF-16. */
  private static List<String> listedIn(byte[] file) {
    boolean utf16 = file.length > 1 && (file[0] & file[1] & 0xFE) == 0xFE;
    String text = new String(file, utf16 ? StandardCharsets.UTF_16 : UTF_8).replace("\uFEFF", "");
    return Arrays.stream(text.split("[\r\n]+"))
        .map(line -> Text.strip(line.split("#", -1)[0]))
        .filter(name -> !name.isEmpty())
        .collect(Collectors.toList());
  }

  private static List<String> providedBy(byte[] descriptor) throws IOException {
    // A library's descriptor is no concern of ours, and may be one that this Java cannot read.
    return new String(descriptor, StandardCharsets.ISO_8859_1).contains(SERVICE.replace('.', '/'))
        ? Platform.providersIn(descriptor, SERVICE)
        : Collections.emptyList();
  }
}
