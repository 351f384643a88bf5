package dev.loopsmith.runtime.plugins;

import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.IOException;
import java.lang.System.Logger.Level;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A jar, or a subfolder of jars, whose class loader is open only while something borrows from it.
 */
final class Plugin {
  private final String origin;
  private final Findings findings = new Findings();
  private final List<URL> jarUrls = new ArrayList<>();
  private final List<String> classNames = new ArrayList<>();

  private final Map<String, WaitStrategyProvider> providers = new HashMap<>();
  private @Nullable PluginClassLoader loader;
  private int borrowers;

  private Plugin(Path location) {
    origin = location.toString();
  }

  static Findings examine(Path location, List<Path> jars) {
    Plugin plugin = new Plugin(location);
    jars.forEach(plugin::readJar);
    plugin.findProviders();
    return plugin.findings;
  }

  private void readJar(Path jar) {
    try {
      classNames.addAll(ServiceList.classNamesIn(jar));
      // "!/" would end the jar's part of a resource URL.
      jarUrls.add(new URL(jar.toUri().toASCIIString().replace("!", "%21")));
    } catch (IOException | RuntimeException failure) {
      findings.add(
          Problem.of(jar.toString(), "not a readable jar, so replace or remove it", failure));
    }
  }

  private void findProviders() {
    if (!classNames.isEmpty()) {
      try {
        findings.search(
            hold(), origin, type -> origin, provider -> new Source(provider.getClass().getName()));
      } finally {
        letGo();
      }
    }
    if (findings.candidates.isEmpty() && findings.problems.isEmpty()) {
      findings.add(
          new Problem(
              origin,
              "no service file names a provider. List it in "
                  + ServiceList.FILE
                  + ", or if this is a library, put it in a subfolder with its plugin"));
    }
  }

  private synchronized PluginClassLoader hold() {
    if (loader == null) {
      loader = new PluginClassLoader("loopsmith-plugin", jarUrls.toArray(new URL[0]), classNames);
    }
    borrowers++;
    return loader;
  }

  private synchronized void letGo() {
    if (--borrowers > 0 || loader == null) {
      return;
    }
    try {
      loader.close();
    } catch (IOException e) {
      System.getLogger("dev.loopsmith")
          .log(Level.WARNING, "The plugin " + origin + " failed to close", e);
    }
    loader = null;
    providers.clear();
  }

  private synchronized WaitStrategyProvider borrow(String className) {
    PluginClassLoader open = hold();
    try {
      return providers.computeIfAbsent(className, name -> construct(open, name));
    } catch (Throwable failure) {
      letGo();
      throw failure;
    }
  }

  private WaitStrategyProvider construct(PluginClassLoader open, String className) {
    return Findings.providersOf(open, alreadyReported -> {}).stream()
        .filter(provider -> provider.type().getName().equals(className))
        .findFirst()
        .orElseThrow(() -> new IllegalStateException(className + " is no longer in " + origin))
        .get();
  }

  private final class Source implements ProviderSource {
    private final String className;

    Source(String className) {
      this.className = className;
    }

    @Override
    public WaitStrategyProvider borrow() {
      return Plugin.this.borrow(className);
    }

    @Override
    public void giveBack() {
      letGo();
    }
  }
}
