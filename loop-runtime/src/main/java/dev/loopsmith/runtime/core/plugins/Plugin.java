package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.platform.Log;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ServiceConfigurationError;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A jar, or a subfolder of jars, whose class loader is open only while something borrows from it.
 * Its providers are made by {@code ServiceLoader}'s rules, but one by one, since that class gives
 * up a whole file over one bad line and reads no module descriptor off the module path.
 */
final class Plugin {
  final Findings findings = new Findings();
  private final String origin;
  private final List<URL> classPath = new ArrayList<>();
  private final Set<String> classNames = new LinkedHashSet<>();
  private final Map<String, WaitStrategyProvider> providers = new HashMap<>();
  private @Nullable PluginClassLoader loader;
  private int borrowers;

  /** Examines the jars, and leaves what it found in {@link #findings}. */
  Plugin(Path location, List<Path> jars) {
    origin = location.toString();
    jars.forEach(this::readJar);
    findProviders();
  }

  private void readJar(Path jar) {
    try {
      classNames.addAll(ServiceList.classNamesIn(jar));
      // "!/" would end the jar's part of a resource URL.
      classPath.add(URI.create(jar.toUri().toASCIIString().replace("!", "%21")).toURL());
    } catch (IOException | RuntimeException failure) {
      findings.add(
          Problem.of(jar.toString(), "not a readable jar, so replace or remove it", failure));
    }
  }

  private void findProviders() {
    hold();
    classNames.forEach(this::examine);
    letGo();
    if (findings.candidates().isEmpty() && findings.problems().isEmpty()) {
      findings.add(
          new Problem(
              origin,
              "no service file names a provider. List it in "
                  + ServiceList.FILE
                  + ", or if this is a library, put it in a subfolder with its plugin"));
    }
  }

  private void examine(String className) {
    Source source = new Source(className);
    try {
      findings.examine(source.borrow(), origin, source);
      source.giveBack();
    } catch (InvocationTargetException failure) {
      Throwable cause = Objects.requireNonNull(failure.getCause());
      findings.add(Problem.of(origin, "the constructor of " + className + " failed", cause));
    } catch (ClassNotFoundException missing) {
      String reason =
          Problem.isGarbled(className)
              ? ServiceList.FILE + " cannot be read. " + Problem.NOT_UTF_8
              : className + " not found. Correct its line in " + ServiceList.FILE;
      findings.add(new Problem(origin, reason));
    } catch (Throwable failure) {
      findings.add(Problem.of(origin, className + " cannot be loaded", failure));
    }
  }

  private synchronized PluginClassLoader hold() {
    if (loader == null) {
      loader = new PluginClassLoader(classPath.toArray(new URL[0]));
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
      Log.warn("The plugin " + origin + " failed to close", e);
    }
    loader = null;
    providers.clear();
  }

  private static WaitStrategyProvider construct(Class<?> type) throws ReflectiveOperationException {
    for (Method method : type.getMethods()) {
      if (method.getName().equals("provider")
          && method.getParameterCount() == 0
          && Modifier.isStatic(method.getModifiers())) {
        return (WaitStrategyProvider)
            Objects.requireNonNull(method.invoke(null), "provider() returned null");
      }
    }
    if (!WaitStrategyProvider.class.isAssignableFrom(type)) {
      throw new ServiceConfigurationError("it is not a subtype of " + ServiceList.SERVICE);
    }
    return (WaitStrategyProvider) type.getConstructor().newInstance();
  }

  private final class Source implements Candidate.Source {
    private final String className;

    Source(String className) {
      this.className = className;
    }

    @Override
    public WaitStrategyProvider borrow() throws ReflectiveOperationException {
      synchronized (Plugin.this) {
        PluginClassLoader open = hold();
        ClassLoader usual = ContextLoader.swap(open);
        try {
          WaitStrategyProvider provider = providers.get(className);
          if (provider == null) {
            provider = construct(Class.forName(className, false, open));
            providers.put(className, provider);
          }
          return provider;
        } catch (Throwable failure) {
          letGo();
          throw failure;
        } finally {
          ContextLoader.swap(usual);
        }
      }
    }

    @Override
    public void giveBack() {
      letGo();
    }
  }
}
