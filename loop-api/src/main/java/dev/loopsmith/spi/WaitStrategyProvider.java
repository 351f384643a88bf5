package dev.loopsmith.spi;

/**
 * Gives a {@link WaitStrategy} a name. {@link java.util.ServiceLoader} finds providers on the class
 * path, on the module path and in a plugin directory.
 */
public interface WaitStrategyProvider {
  /**
   * Returns the name that selects the strategy. Case and surrounding spaces do not count. It may
   * not be blank, a built-in's or another plugin's.
   */
  String name();

  /** Returns one line for people who are choosing a strategy. */
  default String description() {
    return "";
  }

  /**
   * Returns a new strategy. Each loop gets its own, so it may keep state. Discovery may also make
   * one and discard it, to see that the plugin works.
   */
  WaitStrategy create();
}
