package dev.loopsmith.runtime.core.plugins;

import dev.loopsmith.internal.StrategyNames;
import dev.loopsmith.spi.LoopPlugin;
import dev.loopsmith.spi.WaitStrategyProvider;
import java.util.Collections;
import java.util.List;
import java.util.ServiceLoader;

/**
 * What a plugin can provide. Each kind has names of its own, and its providers are made only when
 * that kind is asked for.
 */
public enum Kind {
  STRATEGY("wait strategy", "strategies"),
  WATCHER("plugin", "plugins that watch a loop");

  final String singular;
  final String plural;

  Kind(String singular, String plural) {
    this.singular = singular;
    this.plural = plural;
  }

  Class<?> service() {
    return this == STRATEGY ? WaitStrategyProvider.class : LoopPlugin.class;
  }

  String serviceFile() {
    return "META-INF/services/" + service().getName();
  }

  /** Each call names its service, or R8 would keep every provider of every service. */
  ServiceLoader<?> providersIn(ClassLoader loader) {
    return this == STRATEGY
        ? ServiceLoader.load(WaitStrategyProvider.class, loader)
        : ServiceLoader.load(LoopPlugin.class, loader);
  }

  List<String> builtInNames() {
    return this == STRATEGY ? StrategyNames.BUILT_IN : Collections.emptyList();
  }

  String nameOf(Object provider) {
    return this == STRATEGY
        ? ((WaitStrategyProvider) provider).name()
        : ((LoopPlugin) provider).name();
  }

  String descriptionOf(Object provider) {
    return this == STRATEGY
        ? ((WaitStrategyProvider) provider).description()
        : ((LoopPlugin) provider).description();
  }
}
