package dev.loopsmith.runtime.plugins;

import dev.loopsmith.spi.WaitStrategyProvider;

/** Somewhere that a provider can be borrowed from. Each borrowing is given back once. */
interface ProviderSource {
  WaitStrategyProvider borrow();

  default void giveBack() {}
}
