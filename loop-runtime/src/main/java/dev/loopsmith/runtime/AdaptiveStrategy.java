package dev.loopsmith.runtime;

import dev.loopsmith.runtime.core.control.Checks;
import dev.loopsmith.runtime.core.pacing.AdaptiveWait;
import dev.loopsmith.spi.WaitStrategy;

/** The logic of the {@code adaptive} wait strategy, for a plugin that has a better way to sleep. */
public final class AdaptiveStrategy {
  private AdaptiveStrategy() {}

  /**
   * Returns a strategy for one loop. It learns how late {@code sleep} returns, calls it to end that
   * much before each deadline, and spins for the rest. Four times a second it also asks for the
   * shortest sleep, of 1 ns.
   */
  public static WaitStrategy sleepingWith(WaitStrategy sleep) {
    return new AdaptiveWait(Checks.notNull("sleep", sleep));
  }
}
