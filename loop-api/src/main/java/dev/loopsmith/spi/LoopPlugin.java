package dev.loopsmith.spi;

import dev.loopsmith.Loop;
import dev.loopsmith.LoopListener;

/**
 * A plugin that watches loops. It is found through {@link java.util.ServiceLoader}, and runs only
 * when the builder's {@code use} or the system property {@code loopsmith.use} names it.
 */
public interface LoopPlugin {
  /** Returns what selects it. Case and the spaces round it are ignored. */
  String name();

  /** Returns one line for the list of plugins. */
  default String description() {
    return "";
  }

  /**
   * Begins to watch a loop. It is called once for each loop, before that starts, on the thread that
   * builds it. If it throws or returns null, that is logged once and the loop runs without this
   * plugin.
   *
   * @return what hears of the loop's frames and its end
   */
  LoopListener attach(Loop loop);

  /**
   * Returns whether its class loader stays open when the last loop that uses it has ended. A plugin
   * whose threads or static fields serve one loop after another needs that.
   */
  default boolean staysLoaded() {
    return false;
  }
}
