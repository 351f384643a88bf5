package dev.loopsmith.runtime.core.plugins;

import org.jspecify.annotations.Nullable;

/** A plugin's libraries look for their own services and resources through the context loader. */
final class ContextLoader {
  private ContextLoader() {}

  /** Sets this thread's context loader, and returns the one that it had. */
  static @Nullable ClassLoader swap(@Nullable ClassLoader loader) {
    Thread thread = Thread.currentThread();
    ClassLoader usual = thread.getContextClassLoader();
    try {
      if (usual != loader) {
        thread.setContextClassLoader(loader);
      }
    } catch (SecurityException fixed) {
      // The common pool's threads may refuse, and most plugins do not mind.
    }
    return usual;
  }
}
