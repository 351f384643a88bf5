package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.runtime.core.platform.Platform;
import java.lang.ref.SoftReference;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The providers on the class path and the module path, searched once for each class loader. */
final class ApplicationProviders {
  /** {@code ServiceLoader} need not move on after a failure, so asking again has a limit. */
  private static final int MOST_FAILURES = 100;

  private static final String CLASS_PATH = "the class path";

  // Soft, because the providers refer to the loader that is their key.
  private static final Map<ClassLoader, SoftReference<Map<Kind, Findings>>> BY_LOADER =
      new WeakHashMap<>();

  private ApplicationProviders() {}

  static synchronized Findings find(Kind kind) {
    ClassLoader loader = ContextLoader.ofGame();
    SoftReference<Map<Kind, Findings>> known = BY_LOADER.get(loader);
    Map<Kind, Findings> byKind = known == null ? null : known.get();
    if (byKind == null) {
      byKind = new HashMap<>();
      BY_LOADER.put(loader, new SoftReference<>(byKind));
    }
    Findings findings = byKind.get(kind);
    if (findings == null) {
      findings = new Findings();
      Set<Class<?>> seen = new HashSet<>();
      // A shared pool's thread has the system's loader, which cannot see into a nested jar.
      ClassLoader own = ApplicationProviders.class.getClassLoader();
      if (loader == own || !isWithin(own, loader)) {
        search(kind, loader, seen, findings);
      }
      if (!isWithin(loader, own)) {
        search(kind, own, seen, findings);
      }
      byKind.put(kind, findings);
    }
    return findings;
  }

  /** Returns whether the first loader sees all that the second does. */
  private static boolean isWithin(@Nullable ClassLoader loader, ClassLoader ancestor) {
    return loader != null && (loader == ancestor || isWithin(loader.getParent(), ancestor));
  }

  private static void search(Kind kind, ClassLoader loader, Set<Class<?>> seen, Findings findings) {
    Iterator<?> found = kind.providersIn(loader).iterator();
    for (int failures = 0; failures < MOST_FAILURES; ) {
      ClassLoader usual = ContextLoader.swap(loader);
      try {
        if (!found.hasNext()) {
          break;
        }
        Object provider = found.next();
        if (seen.add(provider.getClass())) {
          findings.examine(kind, provider, originOf(provider.getClass()), () -> provider);
        }
      } catch (Throwable failure) {
        failures++;
        findings.add(Problem.of(CLASS_PATH, "a provider cannot be loaded", failure));
      } finally {
        ContextLoader.swap(usual);
      }
    }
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
