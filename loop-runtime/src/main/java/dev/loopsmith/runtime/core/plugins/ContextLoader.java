package dev.loopsmith.runtime.core.plugins;

import org.jspecify.annotations.Nullable;

/** A plugin's libraries look for their own services and resources through the context loader. */
final class ContextLoader {
  private ContextLoader() {}

  /**
   * Returns where to look for the game's own providers. That is the context loader, unless a plugin
   * is calling: through its loader, its providers would be found twice and clash with themselves.
   */
  static ClassLoader ofGame() {
    ClassLoader own = ContextLoader.class.getClassLoader();
    ClassLoader context = Thread.currentThread().getContextClassLoader();
    // The first test spares a plain loop the loading of that class.
    if (context != own && context instanceof PluginClassLoader) {
      context = ((PluginClassLoader) context).gameContext.get();
    }
    return context == null ? own : context;
  }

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
