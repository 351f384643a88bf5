package dev.loopsmith.runtime.plugins;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The provider classes that a jar declares, in a service file or with {@code provides}. {@code
 * ServiceLoader} is shown them one at a time, since it gives up a whole file over one bad line or a
 * byte order mark, and reads no module descriptor off the module path.
 */
final class ServiceList {
  static final String SERVICE = WaitStrategyProvider.class.getName();
  static final String FILE = "META-INF/services/" + SERVICE;

  private static final int MOST_BYTES = 1 << 20;

  private ServiceList() {}

  static List<String> classNamesIn(Path jar) throws IOException {
    List<String> names = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry serviceFile = zip.getEntry(FILE);
      ZipEntry descriptor = zip.getEntry("module-info.class");
      if (serviceFile != null) {
        decode(zip.getInputStream(serviceFile).readNBytes(MOST_BYTES))
            .lines()
            .map(line -> line.split("#", -1)[0].strip())
            .filter(name -> !name.isEmpty())
            .forEach(names::add);
      } else if (descriptor != null) {
        names.addAll(providedBy(zip.getInputStream(descriptor).readNBytes(MOST_BYTES)));
      }
    }
    return names;
  }

  private static List<String> providedBy(byte[] descriptor) throws IOException {
    // A library's descriptor is no concern of ours, and may be one that this Java cannot read.
    if (!new String(descriptor, StandardCharsets.ISO_8859_1).contains(SERVICE.replace('.', '/'))) {
      return List.of();
    }
    return ModuleDescriptor.read(new ByteArrayInputStream(descriptor)).provides().stream()
        .filter(provides -> provides.service().equals(SERVICE))
        .flatMap(provides -> provides.providers().stream())
        .toList();
  }

  /** Windows tools write byte order marks, and PowerShell's {@code >} writes UTF-16. */
  private static String decode(byte[] bytes) {
    boolean utf16 = bytes.length > 1 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
    Charset charset = utf16 ? StandardCharsets.UTF_16 : UTF_8;
    return new String(bytes, charset).replace("\uFEFF", "");
  }

  /** Returns a service file, held in memory, that names one class. */
  static URL fileNaming(String className) throws IOException {
    URLStreamHandler handler =
        new URLStreamHandler() {
          @Override
          protected URLConnection openConnection(URL url) {
            return new URLConnection(url) {
              @Override
              public void connect() {}

              @Override
              public InputStream getInputStream() {
                return new ByteArrayInputStream(className.getBytes(UTF_8));
              }
            };
          }
        };
    return new URL(null, "plugin:" + FILE, handler);
  }
}
