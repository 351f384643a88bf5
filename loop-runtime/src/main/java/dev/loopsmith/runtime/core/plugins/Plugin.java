package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.platform.Log;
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
  private final String origin;
  private final List<URL> classPath = new ArrayList<>();
  private final Map<Kind, Set<String>> classNames = new HashMap<>();

  /** What is wrong with the jars, whichever kind is asked for. */
  private final Findings jarFindings = new Findings();

  private final Map<Kind, Findings> findings = new HashMap<>();
  private final Map<String, Object> providers = new HashMap<>();
  private @Nullable PluginClassLoader loader;
  private int borrowers;
  private boolean staysLoaded;

  /** Reads what the jars declare, and runs none of their code. */
  Plugin(Path location, List<Path> jars) {
    origin = location.toString();
    jars.forEach(this::readJar);
    if (classNames.isEmpty() && jarFindings.problems().isEmpty()) {
      jarFindings.add(
          new Problem(
              origin,
              "no service file names a provider. List it in "
                  + Kind.STRATEGY.serviceFile()
                  + " or "
                  + Kind.WATCHER.serviceFile()
                  + ", or if this is a library, put it in a subfolder with its plugin"));
    }
  }

  private void readJar(Path jar) {
    try {
      for (Kind kind : Kind.values()) {
        for (String className : ServiceList.classNamesIn(jar, kind)) {
          classNames.computeIfAbsent(kind, first -> new LinkedHashSet<>()).add(className);
        }
      }
      // "!/" would end the jar's part of a resource URL.
      classPath.add(URI.create(jar.toUri().toASCIIString().replace("!", "%21")).toURL());
    } catch (IOException | RuntimeException failure) {
      jarFindings.add(
          Problem.of(jar.toString(), "not a readable jar, so replace or remove it", failure));
    }
  }

  /** Examines the providers of a kind, the first time only. Its directory's lock guards this. */
  Findings findings(Kind kind) {
    Findings found = findings.get(kind);
    if (found == null) {
      found = new Findings();
      found.addAll(jarFindings);
      if (classNames.containsKey(kind)) {
        hold();
        for (String className : classNames.get(kind)) {
          examine(kind, className, found);
        }
        letGo();
      }
      findings.put(kind, found);
    }
    return found;
  }

  private void examine(Kind kind, String className, Findings found) {
    Source source = new Source(kind, className);
    try {
      found.examine(kind, source.borrow(), origin, source);
      source.giveBack();
    } catch (InvocationTargetException failure) {
      Throwable cause = Objects.requireNonNull(failure.getCause());
      found.add(Problem.of(origin, "the constructor of " + className + " failed", cause));
    } catch (ClassNotFoundException missing) {
      String reason =
          Problem.isGarbled(className)
              ? kind.serviceFile() + " cannot be read. " + Problem.NOT_UTF_8
              : className + " not found. Correct its line in " + kind.serviceFile();
      found.add(new Problem(origin, reason));
    } catch (Throwable failure) {
      found.add(Problem.of(origin, className + " cannot be loaded", failure));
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
    if (--borrowers > 0 || staysLoaded || loader == null) {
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

  private static Object construct(Class<?> type, Class<?> service)
      throws ReflectiveOperationException {
    for (Method method : type.getMethods()) {
      if (method.getName().equals("provider")
          && method.getParameterCount() == 0
          && Modifier.isStatic(method.getModifiers())) {
        return service.cast(
            Objects.requireNonNull(method.invoke(null), "provider() returned null"));
      }
    }
    if (!service.isAssignableFrom(type)) {
      throw new ServiceConfigurationError("it is not a subtype of " + service.getName());
    }
    return type.getConstructor().newInstance();
  }

  private final class Source implements Candidate.Source {
    private final Kind kind;
    private final String className;

    Source(Kind kind, String className) {
      this.kind = kind;
      this.className = className;
    }

    @Override
    public Object borrow() throws ReflectiveOperationException {
      synchronized (Plugin.this) {
        PluginClassLoader open = hold();
        ClassLoader usual = ContextLoader.swap(open);
        try {
          Object provider = providers.get(className);
          if (provider == null || !kind.service().isInstance(provider)) {
            provider = construct(Class.forName(className, false, open), kind.service());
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

    @Override
    public void stayLoaded() {
      synchronized (Plugin.this) {
        staysLoaded = true;
      }
    }
  }
}
