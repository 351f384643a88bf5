package dev.loopsmith.runtime.pacing;

import dev.loopsmith.spi.WaitStrategy;

/**
 * A strategy that one loop has to itself.
 *
 * @param release gives back what the strategy holds, such as its plugin's class loader; run once
 */
public record NamedStrategy(String name, WaitStrategy strategy, Runnable release) {
  private static final String CUSTOM = "custom";

  public static NamedStrategy of(BuiltInStrategy builtIn) {
    return new NamedStrategy(builtIn.id(), builtIn.create(), () -> {});
  }

  /** Wraps a user's own instance, which stays theirs to close. */
  public static NamedStrategy custom(WaitStrategy strategy) {
    return new NamedStrategy(CUSTOM, strategy, new NotOurs());
  }

  boolean isCustom() {
    return release instanceof NotOurs;
  }

  private static final class NotOurs implements Runnable {
    @Override
    public void run() {}
  }
}
