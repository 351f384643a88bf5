package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.platform.Platform;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Loads one plugin. Its own jars win over the game's, so the two may use different versions of a
 * library; but Loopsmith always comes from the game, even if the plugin bundles a copy.
 */
@SuppressWarnings("deprecation") // Java 8 has only the constructors to make a URL with a handler.
final class PluginClassLoader extends URLClassLoader {
  private static final ClassLoader GAME = WaitStrategyProvider.class.getClassLoader();
  private static final Pattern SHARED =
      Pattern.compile("dev\\.loopsmith\\.(spi\\.|state\\.|runtime\\.)?[^.]+");

  /** The JVM caches jars by their path, and would go on reading one that has been replaced. */
  private static final URLStreamHandler UNCACHED =
      new URLStreamHandler() {
        @Override
        protected URLConnection openConnection(URL url) throws IOException {
          URLConnection connection = new URL(url.toString()).openConnection();
          connection.setUseCaches(false);
          return connection;
        }
      };

  /** The context loader of the game that opened this one. */
  final WeakReference<ClassLoader> gameContext = new WeakReference<>(ContextLoader.ofGame());

  PluginClassLoader(URL[] classPath) {
    super(classPath, Platform.jdkLoader());
  }

  @Override
  protected synchronized Class<?> loadClass(String name, boolean resolve)
      throws ClassNotFoundException {
    Class<?> loaded = findLoadedClass(name);
    if (loaded != null) {
      return loaded;
    }
    try {
      if (!SHARED.matcher(name).matches() && !isInJdk(name)) {
        return findClass(name);
      }
    } catch (ClassNotFoundException notInPlugin) {
      // The game may have it.
    }
    return Class.forName(name, false, GAME);
  }

  /** The JDK's loader also hands out what is on the module path, which is the game's. */
  private boolean isInJdk(String name) {
    try {
      ClassLoader owner = Class.forName(name, false, getParent()).getClassLoader();
      return owner == null || owner == getParent();
    } catch (ClassNotFoundException absent) {
      return false;
    }
  }

  @Override
  public @Nullable URL findResource(String name) {
    URL url = super.findResource(name);
    return url == null ? null : uncached(url);
  }

  @Override
  public Enumeration<URL> findResources(String name) throws IOException {
    List<URL> urls = Collections.list(super.findResources(name));
    urls.replaceAll(PluginClassLoader::uncached);
    return Collections.enumeration(urls);
  }

  private static URL uncached(URL url) {
    try {
      return new URL(null, url.toString(), UNCACHED);
    } catch (MalformedURLException e) {
      throw new UncheckedIOException(e);
    }
  }
}
