package dev.loopsmith.runtime.causes;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Loads a {@link Guest} from sound class files, but shows one of them altered to whoever asks. */
final class GuestLoader extends ClassLoader {
  private static final String GUEST = "dev.loopsmith.runtime.causes.Guest";

  final List<String> defined = new ArrayList<>();
  int lookUps;

  private final String altered;
  private final UnaryOperator<byte[]> change;

  GuestLoader() {
    this("", bytes -> bytes);
  }

  /** Takes the end of a class's name after "Guest". A change to null takes its file away. */
  GuestLoader(String suffix, UnaryOperator<byte[]> change) {
    super(GuestLoader.class.getClassLoader());
    altered = fileOf(GUEST + suffix);
    this.change = change;
  }

  Object newGuest() throws ReflectiveOperationException {
    return loadClass(GUEST).getConstructor().newInstance();
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null || !name.startsWith(GUEST)) {
      return loaded != null ? loaded : super.loadClass(name, resolve);
    }
    defined.add(name);
    byte[] bytes = soundBytesOf(fileOf(name));
    return defineClass(name, bytes, 0, bytes.length);
  }

  @Override
  @SuppressWarnings("deprecation") // Java 17 has no other way to give a URL its handler.
  public URL getResource(String file) {
    lookUps++;
    URL sound = super.getResource(file);
    if (!file.equals(altered)) {
      return sound;
    }
    byte[] bytes = change.apply(soundBytesOf(file));
    try {
      return bytes == null ? null : new URL(null, sound.toString(), serving(bytes));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static URLStreamHandler serving(byte[] bytes) {
    return new URLStreamHandler() {
      @Override
      protected URLConnection openConnection(URL url) {
        return new URLConnection(url) {
          @Override
          public void connect() {}

          @Override
          public InputStream getInputStream() {
            return new ByteArrayInputStream(bytes);
          }
        };
      }
    };
  }

  private byte[] soundBytesOf(String file) {
    try (InputStream in = getParent().getResourceAsStream(file)) {
      return in.readAllBytes();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private static String fileOf(String name) {
    return name.replace('.', '/') + ".class";
  }
}
