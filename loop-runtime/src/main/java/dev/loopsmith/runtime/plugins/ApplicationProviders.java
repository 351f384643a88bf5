package dev.loopsmith.runtime.plugins;

import java.lang.ref.SoftReference;
import java.security.CodeSource;
import java.util.Map;
import java.util.WeakHashMap;

/** The providers on the class path and the module path, searched once for each class loader. */
final class ApplicationProviders {
  // Soft, because the providers refer to the loader that is their key.
  private static final Map<ClassLoader, SoftReference<Findings>> BY_LOADER = new WeakHashMap<>();

  private ApplicationProviders() {}

  static synchronized Findings find() {
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    ClassLoader loader = context == null ? ApplicationProviders.class.getClassLoader() : context;
    SoftReference<Findings> known = BY_LOADER.get(loader);
    Findings findings = known == null ? null : known.get();
    if (findings == null) {
      findings = new Findings();
      findings.search(
          loader, "the class path", ApplicationProviders::originOf, provider -> () -> provider);
      BY_LOADER.put(loader, new SoftReference<>(findings));
    }
    return findings;
  }

  private static String originOf(Class<?> type) {
    if (type.getModule().isNamed()) {
      return "module " + type.getModule().getName();
    }
    CodeSource source = type.getProtectionDomain().getCodeSource();
    return source == null || source.getLocation() == null
        ? "the class path"
        : source.getLocation().toString();
  }
}
