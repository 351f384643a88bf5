package dev.loopsmith.runtime.pacing;

import dev.loopsmith.spi.WaitStrategy;
import java.util.function.Supplier;

/**
 * A strategy that one loop has to itself.
 *
 * @param source gives the strategy when the loop first waits, which a loop on a pool never does
 * @param release gives back what the strategy holds, such as its plugin's class loader; run once
 */
public record NamedStrategy(String name, Supplier<WaitStrategy> source, Runnable release) {
  private static final String CUSTOM = "custom";

  /** Wraps a user's own instance, which stays theirs to close. */
  public static NamedStrategy custom(WaitStrategy strategy) {
    return new NamedStrategy(CUSTOM, () -> strategy, new NotOurs());
  }

  boolean isCustom() {
    return release instanceof NotOurs;
  }

  private static final class NotOurs implements Runnable {
    @Override
    public void run() {}
  }
}
