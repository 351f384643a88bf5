package dev.loopsmith.runtime.plugins;

import dev.loopsmith.runtime.platform.Platform;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.lang.ref.SoftReference;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Iterator;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.WeakHashMap;

/** The providers on the class path and the module path, searched once for each class loader. */
final class ApplicationProviders {
  /** {@code ServiceLoader} need not move on after a failure, so asking again has a limit. */
  private static final int MOST_FAILURES = 100;

  private static final String CLASS_PATH = "the class path";

  // Soft, because the providers refer to the loader that is their key.
  private static final Map<ClassLoader, SoftReference<Findings>> BY_LOADER = new WeakHashMap<>();

  private ApplicationProviders() {}

  static synchronized Findings find() {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    ClassLoader loader = context == null ? ApplicationProviders.class.getClassLoader() : context;
    SoftReference<Findings> known = BY_LOADER.get(loader);
    Findings findings = known == null ? null : known.get();
    if (findings == null) {
      findings = search(loader);
      BY_LOADER.put(loader, new SoftReference<>(findings));
    }
    return findings;
  }

  private static Findings search(ClassLoader loader) {
    Findings findings = new Findings();
    Iterator<WaitStrategyProvider> found =
        ServiceLoader.load(WaitStrategyProvider.class, loader).iterator();
    for (int failures = 0; failures < MOST_FAILURES; ) {
      try {
        if (!found.hasNext()) {
          break;
        }
        WaitStrategyProvider provider = found.next();
        findings.examine(provider, originOf(provider.getClass()), () -> provider);
      } catch (Throwable failure) {
        failures++;
        findings.add(Problem.of(CLASS_PATH, "a provider cannot be loaded", failure));
      }
    }
    return findings;
  }

  private static String originOf(Class<?> type) {
    String module = Platform.moduleOf(type);
    if (module != null) {
      return "module " + module;
    }
    // Android has no protection domains.
    ProtectionDomain domain = type.getProtectionDomain();
    CodeSource source = domain == null ? null : domain.getCodeSource();
    return source == null || source.getLocation() == null
        ? CLASS_PATH
        : source.getLocation().toString();
  }
}
